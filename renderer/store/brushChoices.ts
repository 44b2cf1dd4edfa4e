import type { Painted } from '../tools/tool';

export interface BrushChoices {
  readonly brushRadius: number;
  readonly strengths: Readonly<Record<Painted, number>>;
}

export const FIRST_BRUSH_CHOICES: BrushChoices = {
  brushRadius: 200,
  // A mask at full strength would cut a layer off in a cliff.
  strengths: { ground: 0.5, uplift: 0.5, 'hard rock': 1, forest: 1, mask: 0.35 },
};
