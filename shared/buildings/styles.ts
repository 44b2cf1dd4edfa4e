// The built-in styles, and the lots that suit each. Lengths are in metres.
import type { RoadSurface } from '../landscape/roads';

export interface Style {
  readonly label: string;
  readonly lotWidth: number;
  readonly lotDepth: number;
  /** From the street's edge to the lot. */
  readonly verge: number;
  readonly streetWidth: number;
  readonly surface: RoadSurface;
}

export const STYLES = {
  cottage: { label: 'Cottage', lotWidth: 18, lotDepth: 22, verge: 1.2, streetWidth: 3.5, surface: 'dirt' },
  chalet: {
    label: 'Alpine chalet',
    lotWidth: 19,
    lotDepth: 21,
    verge: 1.2,
    streetWidth: 4,
    surface: 'gravel',
  },
  mediterranean: {
    label: 'Mediterranean house',
    lotWidth: 10,
    lotDepth: 14,
    verge: 1,
    streetWidth: 3.5,
    surface: 'gravel',
  },
  town: { label: 'Town block', lotWidth: 12, lotDepth: 15, verge: 1.6, streetWidth: 7, surface: 'asphalt' },
} as const satisfies Record<string, Style>;
export type StyleName = keyof typeof STYLES;
export const STYLE_NAMES = Object.keys(STYLES) as StyleName[];
