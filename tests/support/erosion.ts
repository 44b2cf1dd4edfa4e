import { erosion } from '../../main/layers/erosion';
import type { ErosionState } from '../../main/solvers/erosion/erode';
import type { Field, Grid, Size } from '../../shared/landscape/grid';
import { gridAt } from '../../shared/landscape/ladder';
import type { Parts } from '../../shared/landscape/landscape';
import type { LayerOf, ParamsOf } from '../../shared/world/layer';
import { parseWorld } from '../../shared/world/world';
import { fieldOf } from './terrain';

export interface Scene {
  readonly size: Size;
  readonly heightAt: (x: number, y: number) => number;
  readonly weightAt?: (x: number, y: number) => number;
}

export type Eroded = Parts & { grid: Grid; sketch: Field };

/** Runs an Erosion layer up the ladder, over ground that is given as a formula. */
export function eroded(
  { size, heightAt, weightAt }: Scene,
  level: number,
  params: Partial<ParamsOf<'erosion'>> = {},
): Eroded {
  const { layers, weather, wind } = parseWorld({
    format: 1,
    size,
    layers: [{ id: 'erosion', name: 'Erosion', kind: 'erosion', params }],
  });
  const shared = {
    layer: layers[0] as LayerOf<'erosion'>,
    size,
    key: 1,
    weather,
    wind,
    prepared: undefined,
    earlier: undefined,
  };
  let coarser: ErosionState | undefined;
  for (let rung = 0; ; rung++) {
    const grid = gridAt({ size, anchorCell: null }, rung);
    const sketch = fieldOf(grid, heightAt);
    const weight = () => (weightAt ? fieldOf(grid, weightAt) : null);
    const { parts, carry } = erosion.evaluate({
      ...shared,
      grid,
      level: rung,
      below: { height: sketch },
      coarser,
      weight,
    });
    if (rung === level) return { ...(parts as Parts), grid, sketch };
    coarser = carry;
  }
}
