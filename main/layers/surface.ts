import type { Field } from '../../shared/landscape/grid';
import { COVER_FIELDS, type Covers } from '../../shared/landscape/landscape';
import { keyOf } from '../../shared/math/random';
import { mix, slopeOf, smoothstep } from '../../shared/math/scalar';
import type { ParamsOf } from '../../shared/world/layer';
import type { Evaluator } from '../evaluate/evaluator';
import { coverGround } from '../solvers/groundCover';
import { layCover } from '../solvers/patterns/layCover';
import { paintCovers } from '../solvers/patterns/paintCovers';
import { blend } from './blend';
import type { MaskImages } from './maskField';
import { passing } from './maskRules';
import { drawPattern } from './pattern';
import { applyRules, decodeRuleImages } from './surfaceRules';

/** Turns a pattern into the share of the ground that its cover takes. */
function patternShare(field: Field, params: ParamsOf<'surface'>): Field {
  const { patternAmount, patternThreshold, patternSoftness, patternInvert } = params;
  for (let i = 0; i < field.length; i++) {
    const above = passing(field[i] - patternThreshold, patternSoftness);
    field[i] = patternAmount * (patternInvert ? 1 - above : above);
  }
  return field;
}

/** Grass is back on cleared ground long before trees are: by this much regrowth. */
const GRASSED_OVER = 0.3;

/** Leaves bare soil where fires, floods and slides have been. */
function stripGrass({ grass, soil }: Covers, vegetation: Field): void {
  for (let i = 0; i < grass.length; i++) {
    const stripped = grass[i] * (1 - smoothstep(0, GRASSED_OVER, vegetation[i]));
    grass[i] -= stripped;
    soil[i] += stripped;
  }
}

/** Only snow lies on cold lava. */
function bareRock(covers: Covers, basalt: Field): void {
  for (const name of COVER_FIELDS.filter((cover) => cover !== 'snow')) {
    const field = covers[name];
    for (let i = 0; i < field.length; i++)
      field[i] = mix(field[i], name === 'rock' ? 1 - covers.snow[i] : 0, basalt[i]);
  }
}

export const surface: Evaluator<'surface', MaskImages> = {
  revision: 2,
  reads: [
    'height',
    'deposit',
    'scree',
    'wear',
    'hardness',
    'warmth',
    'sun',
    'snowDepth',
    'flow',
    'moisture',
    'beach',
    'vegetation',
    'basalt',
    'water',
    'waters',
    'palettes',
    ...COVER_FIELDS,
  ],
  writes: [...COVER_FIELDS, 'palettes'],
  ignores: ['textures'],
  prepare: ({ params }, engine) => decodeRuleImages(params.rules, engine),
  evaluate({ layer: { params }, grid, size, key, below, weight, prepared: images }) {
    const { deposit: sediment, waters, snowDepth } = below;
    const { palette, rockSlopeDeg, snowLine, grassLine, grass, mud, beachHeight } = params;
    const lyingSnow = snowDepth && below.snow;
    const covers = coverGround(
      { ...below, grid, size, sediment, lyingSnow, waterLevel: waters?.level, seaLevel: waters?.seaLevel },
      {
        rockSlope: slopeOf(rockSlopeDeg),
        snowLine,
        grassLine,
        grassVigour: grass,
        muddiness: mud,
        beachHeight,
      },
      key,
    );
    if (below.vegetation) stripGrass(covers, below.vegetation);
    if (below.basalt) bareRock(covers, below.basalt);
    if (params.patternCover !== 'none') {
      const laid = patternShare(drawPattern(grid, size, params, keyOf(key, 'pattern')), params);
      layCover(covers, params.patternCover, laid, { height: below.height, waterLevel: waters?.level });
    }
    applyRules(covers, params.rules, { below: { grid, size, parts: below }, key, images });
    paintCovers(grid, covers, params.strokes);
    const share = weight();
    for (const cover of COVER_FIELDS) covers[cover] = blend(below[cover], covers[cover], share);
    const palettes = [...((share && below.palettes) ?? []), { name: palette, weight: share }];
    return { parts: { ...covers, palettes } };
  },
};
