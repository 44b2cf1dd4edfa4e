// How each species looks: a grammar for the plant, another for one twig of it, and its colours.
import birchTwig from '../../resources/species/birch-twig.txt?raw';
import birch from '../../resources/species/birch.txt?raw';
import juniperTwig from '../../resources/species/juniper-twig.txt?raw';
import juniper from '../../resources/species/juniper.txt?raw';
import pineTwig from '../../resources/species/pine-twig.txt?raw';
import pine from '../../resources/species/pine.txt?raw';
import spruceTwig from '../../resources/species/spruce-twig.txt?raw';
import spruce from '../../resources/species/spruce.txt?raw';
import willowTwig from '../../resources/species/willow-twig.txt?raw';
import willow from '../../resources/species/willow.txt?raw';
import type { SpeciesName } from '../../shared/landscape/forest';
import type { BarkLook } from './paintBark';
import type { TwigLook } from './paintTwig';

export interface Look {
  readonly grammar: string;
  readonly twigGrammar: string;
  readonly foliage: TwigLook;
  readonly bark: BarkLook;
}

export const LOOKS: Record<SpeciesName, Look> = {
  spruce: {
    grammar: spruce,
    twigGrammar: spruceTwig,
    foliage: { leaf: [44, 72, 42], twig: [62, 50, 36] },
    bark: {
      foot: [92, 80, 70],
      upper: [104, 80, 62],
      change: [0.1, 0.5],
      marks: [56, 46, 40],
      markCount: [14, 170],
      markLevel: 0.15,
    },
  },
  pine: {
    grammar: pine,
    twigGrammar: pineTwig,
    foliage: { leaf: [60, 84, 50], twig: [104, 72, 46] },
    bark: {
      foot: [96, 82, 72],
      upper: [174, 116, 76],
      change: [0.25, 0.55],
      marks: [92, 66, 52],
      markCount: [12, 70],
      markLevel: 0.25,
    },
  },
  birch: {
    grammar: birch,
    twigGrammar: birchTwig,
    foliage: { leaf: [88, 116, 48], twig: [66, 52, 40] },
    bark: {
      foot: [74, 68, 62],
      upper: [222, 219, 208],
      change: [0.02, 0.11],
      marks: [48, 44, 42],
      markCount: [3, 150],
      markLevel: 0.4,
    },
  },
  willow: {
    grammar: willow,
    twigGrammar: willowTwig,
    foliage: { leaf: [94, 118, 70], twig: [118, 110, 58] },
    bark: {
      foot: [104, 94, 78],
      upper: [116, 108, 76],
      change: [0.3, 0.8],
      marks: [60, 52, 44],
      markCount: [16, 26],
      markLevel: 0.05,
    },
  },
  juniper: {
    grammar: juniper,
    twigGrammar: juniperTwig,
    foliage: { leaf: [58, 82, 58], twig: [80, 62, 46] },
    bark: {
      foot: [104, 86, 72],
      upper: [112, 84, 64],
      change: [0.2, 0.7],
      marks: [66, 52, 44],
      markCount: [12, 10],
      markLevel: 0.1,
    },
  },
};
