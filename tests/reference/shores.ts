// The beaches and soil moisture of main/solvers/water as plain loops.
import type { gradeCoast } from '../../main/kernels/built/beach';
import type { wetSoil } from '../../main/kernels/built/soilMoisture';
import type { Field, Grid } from '../../shared/landscape/grid';
import { clamp, mix, smoothstep } from '../../shared/math/scalar';
import { gradients } from './fields';
import { mapSamples } from './samples';

export function coastSurvey(grid: Grid, height: Field, seaLevel: number) {
  const rises = gradients(grid, height);
  return mapSamples(grid, (i, column, row) => {
    const shoreLiesTowards = (other: number) => height[i] < seaLevel !== height[other] < seaLevel;
    const waterline = Number(
      (column < grid.columns - 1 && shoreLiesTowards(i + 1)) ||
        (row < grid.rows - 1 && shoreLiesTowards(i + grid.columns)),
    );
    const squaredSlope = Math.hypot(...rises[i]) ** 2;
    return { squaredSlope, waterline, waterlineSlope: waterline * squaredSlope };
  });
}

export function gradedCoast(coast: Parameters<typeof gradeCoast>[1]) {
  const { seaLevel, width } = coast;
  return Array.from(coast.height, (here, i) => {
    const slope = Math.sqrt(coast.squaredSlope[i]);
    const shoreSlope = Math.sqrt(coast.waterlineSlope[i] / coast.waterline[i]);
    const inland = (coast.broad[i] - seaLevel) / clamp(slope, 0.01, 0.16);
    const widths = Math.abs(inland) / (inland < 0 ? 1.6 * width : width);
    const weight =
      coast.beach[i] *
      smoothstep(0.004, 0.05, coast.waterline[i] / coast.onShore) *
      smoothstep(0.34, 0.16, Math.max(slope, shoreSlope));
    const strand = seaLevel + inland * clamp(slope, 0.01, 0.04);
    return {
      height: mix(here, strand, coast.grading * weight * smoothstep(1.8, 0.3, widths)),
      beach: weight * smoothstep(1.15, 0.7, widths),
    };
  });
}

/** Rain and cold shift the logit of a site's wetness, and ground just above water is soaked whatever they are. */
export function soilMoisture(soil: Omit<Parameters<typeof wetSoil>[1], 'moisture'>) {
  return Array.from(soil.rain, (rain, i) => {
    const shade = soil.isSunshine ? clamp(1 - soil.exposure[i], -1, 1) : soil.exposure[i];
    const site = 0.45 + 0.24 * shade + 0.15 * clamp(soil.hollowness[i] / 0.2, -1, 1);
    const drying = soil.hasWarmth ? (soil.warmth[i] - 8) / 18 : 0;
    const logit = Math.log2(site / (1 - site)) + Math.log2(rain) - drying;
    return mix(1, 1 / (1 + 2 ** -logit), smoothstep(0, soil.seepageHeight, soil.climb[i]));
  });
}
