import { expect, test } from 'vitest';
import { inWorkspace } from '../../main/kernels/workspace';
import { summaryOf } from '../../main/solvers/erosion/arithmetic';
import { Drainage, pondDepths } from '../../main/solvers/erosion/drainage';
import { carveTroughs } from '../../main/solvers/erosion/glaciers';
import { edgeOutlets, type Land } from '../../main/solvers/erosion/land';
import { realismOf } from '../../main/solvers/erosion/realism';
import { inherit } from '../../main/solvers/erosion/refine';
import { laySediment } from '../../main/solvers/erosion/sediment';
import { creep, incise } from '../../main/solvers/erosion/streamPower';
import { holdSummits } from '../../main/solvers/erosion/summits';
import { neighbourOffsets } from '../../main/solvers/fields/neighbours';
import { gridCovering, type Grid } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';
import { valueNoise } from '../../shared/math/noise';
import { random } from '../../shared/math/random';
import { rangeOf } from '../../shared/math/scalar';
import * as reference from '../reference/erosion';
import { eroded } from '../support/erosion';
import { flooded } from '../support/landform';
import { everyOther, fieldOf, isOnEdge, meanOf, rmsDifference, sumOf } from '../support/terrain';

type Formula = (x: number, y: number) => number;

const odd = gridCovering([4200, 3000], 100);
const rough: Formula = (x, y) => 100 * random(x, y, 1);
const hill: Formula = (x, y) => 1500 - 0.5 * Math.hypot(x, y) + 10 * random(x, y, 1);
const NO_COLLAPSE = { largestArea: 1e9, gullying: 0, mantling: 0, slopeLimit: 2, collapse: 0 };

/** Runs a check on uniform rock that has been flooded once. */
function onLand(grid: Grid, heightAt: Formula, check: (land: Land, drainage: Drainage) => void) {
  inWorkspace(() => {
    const uniform = (value: number) => fieldOf(grid, () => value);
    const land: Land = {
      ...grid,
      height: fieldOf(grid, heightAt),
      sketch: fieldOf(grid, heightAt),
      sediment: uniform(0),
      steepness: uniform(1),
      softness: uniform(0),
      erodibility: uniform(1),
      freedom: uniform(1),
      outlets: edgeOutlets(grid),
      baseLevel: 0,
      hasSea: false,
    };
    const drainage = new Drainage(land);
    drainage.flood(land.height, 1);
    check(land, drainage);
  });
}

test('a summary agrees with plain arithmetic', () => {
  const field = fieldOf(odd, (x, y) => rough(x, y) - 70);
  const summary = summaryOf(odd, field);
  expect([summary.least, summary.greatest]).toEqual(rangeOf(field));
  expect(summary.mean).toBeCloseTo(meanOf(field), 3);
  expect(summary.meanPositive).toBeCloseTo(meanOf(field.map((value) => Math.max(0, value))), 3);
  expect(summary.rms).toBeCloseTo(Math.sqrt(meanOf(field.map((value) => value ** 2))), 3);
});

test('a flood leaves no pit, lowers nothing, and changes nothing the second time', () => {
  onLand(odd, rough, ({ height }, drainage) => {
    const filled = drainage.surface.slice();
    const offsets = neighbourOffsets(odd);
    expect(
      filled.every((here, i) => isOnEdge(odd, i) || offsets.some((step) => filled[i + step] < here)),
    ).toBe(true);
    expect(filled.every((level, i) => level >= height[i])).toBe(true);
    drainage.flood(filled, 1);
    expect(rmsDifference(drainage.surface, filled)).toBeLessThan(0.05);
  });
});

test('ponds are as deep as a flood with a heap finds them', () => {
  const height = fieldOf(odd, rough);
  const { level } = flooded(odd, height);
  const exact = height.map((ground, i) => level[i] - ground);
  expect(meanOf(exact)).toBeGreaterThan(3);
  expect(inWorkspace(() => rmsDifference(pondDepths(odd, height), exact))).toBeLessThan(0.01 * odd.cell);
});

test.each([1, 2, 4])('area agrees with the reference, and all of it reaches the edge (focus %i)', (focus) => {
  onLand(odd, rough, (_, drainage) => {
    drainage.accumulate(focus);
    const { area, surface, count } = drainage;
    expect(count).toBe((odd.columns - 2) * (odd.rows - 2));
    expect(sumOf(area.filter((_area, i) => isOnEdge(odd, i)))).toBeCloseTo(area.length, 1);
    expect(rmsDifference(area, reference.accumulate(odd, surface, focus, 0.22))).toBeLessThan(0.01);
  });
});

test('incision agrees with the reference', () => {
  onLand(odd, hill, (land, drainage) => {
    drainage.accumulate();
    incise(land, drainage, { ...NO_COLLAPSE, rate: 0.3 }, 1);
    expect(rmsDifference(land.height, land.sketch)).toBeGreaterThan(20);
    expect(rmsDifference(land.height, reference.incise(odd, land.sketch, drainage.area))).toBeLessThan(0.2);
  });
});

test('on a fixed network, stream power settles at S = U / (K·A^m)', () => {
  // A long ridge, so that halfway along it the area drained is a strip one cell wide from the crest.
  const strip = gridCovering([2100, 4000], 100);
  onLand(
    strip,
    (x) => 0.05 * (1050 - Math.abs(x)),
    (land, drainage) => {
      const [upliftRate, erodibility, years] = [1e-3, 2e-5, 2e4];
      const step = () => {
        drainage.accumulate();
        incise(land, drainage, { ...NO_COLLAPSE, rate: erodibility * years }, 1);
      };
      // The solver varies K from place to place, which this erodibility cancels.
      drainage.accumulate();
      const area = drainage.area.slice();
      step();
      land.erodibility.set(
        area.map((cells, i) => (erodibility * years * Math.sqrt(cells)) / drainage.area[i]),
      );
      for (let round = 0; round < 150; round++) {
        for (let i = 0; i < area.length; i++) if (!isOnEdge(strip, i)) land.height[i] += upliftRate * years;
        step();
      }
      for (let cells = 1; cells <= 10; cells++) {
        const x = 100 * cells - 50;
        const slope = (valueAt(strip, land.height, x, 0) - valueAt(strip, land.height, x + 100, 0)) / 100;
        expect(slope / (upliftRate / (erodibility * Math.sqrt(cells * 100 ** 2)))).toBeCloseTo(1, 2);
      }
    },
  );
});

test('collapse brings a face down to its limit', () => {
  onLand(
    odd,
    (x) => 2 * (2100 - Math.abs(x)),
    (land, drainage) => {
      for (let round = 0; round < 6; round++) {
        drainage.flood(land.height, 1);
        drainage.accumulate();
        incise(land, drainage, { ...NO_COLLAPSE, rate: 0, slopeLimit: 0.6, collapse: 1 }, 1);
      }
      expect(Math.abs(valueAt(odd, land.height, 1100, 0) / 1000 - 0.6)).toBeLessThan(0.01);
    },
  );
});

test('creep lowers a mound of sediment and keeps its volume', () => {
  onLand(
    odd,
    (x, y) => Math.max(0, 500 - Math.hypot(x, y)),
    (land) => {
      land.sediment.fill(100);
      creep(land, 1);
      expect(rangeOf(land.height)[1]).toBeLessThan(470);
      expect(sumOf(land.height)).toBeCloseTo(sumOf(land.sketch), 1);
    },
  );
});

test('without a warp, a rung inherits the coarser change on top of its own sketch', () => {
  onLand(
    odd,
    (x, y) => 0.1 * x + 0.2 * y,
    (land) => {
      const sketch = everyOther(odd, land.sketch);
      inherit(
        land,
        { sketch, height: sketch.map((height) => height - 30), sediment: sketch.map(() => 2) },
        0,
        1,
      );
      expect(
        rmsDifference(
          land.height,
          land.sketch.map((height) => height - 30),
        ),
      ).toBeLessThan(1e-3);
      expect(rangeOf(land.sediment)).toEqual([2, 2]);
    },
  );
});

test.each([0.8, 1.25])('a summit scaled by %f is brought back', (factor) => {
  onLand(
    odd,
    (x, y) => Math.max(0, 600 - 0.9 * Math.hypot(x, y)),
    (land) => {
      land.height.set(land.sketch.map((height) => factor * height));
      holdSummits(land, 0);
      expect(Math.abs(rangeOf(land.height)[1] - 600)).toBeLessThan(6);
    },
  );
});

test.each([0, 0.5])('sediment holds no more than the %f m that was worn away', (worn) => {
  onLand(
    odd,
    (x, y) => 1200 * Math.exp(-Math.hypot(x, y) / 700) + random(x, y, 1),
    (land, drainage) => {
      land.sketch.set(land.height.map((height) => height + worn));
      drainage.accumulate();
      laySediment(land, drainage, 2, land.freedom);
      expect(meanOf(land.sediment)).toBeCloseTo(0.8 * worn, 3);
    },
  );
});

test('ice turns a V valley into a U', () => {
  const fine = gridCovering([3000, 6000], 50);
  onLand(
    fine,
    (x, y) => 1000 + 0.7 * Math.abs(x) + 0.05 * y,
    (land, drainage) => {
      carveTroughs(land, drainage, 1);
      const [floor, near, far] = [0, 150, 300].map((x) => valueAt(fine, land.height, x, -1000));
      expect(floor).toBeLessThan(950);
      expect((far - floor) / (near - floor)).toBeGreaterThan(3.5);
    },
  );
});

test('ground that has been eroded counts as real, and strokes and noise do not', () => {
  const heightAt: Formula = (x, y) => 2000 * Math.exp(-((Math.hypot(x, y) / 6000) ** 2));
  const fine = eroded({ size: [15_360, 15_360], heightAt }, 2, { age: 8 });
  const grid = gridCovering([15_360, 15_360], 240);
  const [height, sketch] = [fine.height, fine.sketch].map((field) =>
    fieldOf(grid, (x, y) => valueAt(fine.grid, field, x, y)),
  );
  const octaves = [1, 2, 4, 8, 16];
  const noiseOf = (smoothness: number) =>
    fieldOf(grid, (x, y) =>
      octaves.reduce(
        (sum, n) => sum + (900 / n ** smoothness) * valueNoise((n * x) / 7000, (n * y) / 7000, n),
        0,
      ),
    );
  expect([height, sketch, noiseOf(1), noiseOf(0.3)].map((field) => realismOf(grid, field))).toEqual([
    1, 0, 0, 0,
  ]);
});
