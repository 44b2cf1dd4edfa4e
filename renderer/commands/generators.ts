// A command for each generator and filter, so that the menus and the palette hold them by name.
import { clamp } from '../../shared/math/scalar';
import { FILTERS, type FilterName } from '../../shared/world/kinds/filter';
import type { KindName, ParamsOf } from '../../shared/world/layer';
import { PATTERN_STYLE_NAMES, PATTERN_STYLES } from '../../shared/world/pattern';
import { addLayer, makeLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import { ground } from '../store/displayedGround';
import { edit } from '../store/document';
import { select } from '../store/editor';
import { tabulate, type Command } from './command';

/** Names that keep their capital within a sentence. */
const PROPER_NAME = /^(Perlin|Julia|Mandelbrot)/;
/** Level ground counts as having this relief, against the world's width. */
const ASSUMED_RELIEF = 0.1;
const TERRACES = 9;
/** Against the world's width. */
const BLUR_RADIUS = 0.01;
/** Against the highest ground. */
const SEA_DEPTH = 0.2;
const DEEPEST_SEA = 2000;
const HIGHEST_ALTITUDE = 30_000;

/** The lowest and highest of the ground on show, in whole metres and never equal. */
export function rangeOfGround({ size }: World): { low: number; high: number } {
  const [lowest, highest] = ground.shown?.heightRange ?? [0, 0];
  const top = highest > lowest ? highest : lowest + ASSUMED_RELIEF * Math.min(...size);
  const low = clamp(Math.floor(lowest), -HIGHEST_ALTITUDE, HIGHEST_ALTITUDE - 1);
  return { low, high: clamp(Math.ceil(top), low + 1, HIGHEST_ALTITUDE) };
}

const rounded = (value: number): number => Number(value.toPrecision(2));

/** Every filter's sizes, so that they also suit if the layer is changed to another. */
function filterSizes(world: World): Partial<ParamsOf<'filter'>> {
  const { low, high } = rangeOfGround(world);
  return {
    low,
    high,
    step: rounded((high - low) / TERRACES),
    radius: rounded(BLUR_RADIUS * Math.min(...world.size)),
    seaFloor: -rounded(Math.min(DEEPEST_SEA, SEA_DEPTH * Math.max(high, high - low))),
  };
}

function adding<K extends KindName>(
  label: string,
  name: string,
  kind: K,
  paramsFor: (world: World) => Partial<ParamsOf<K>>,
): Command {
  const add = (world: World): World => {
    const layer = makeLayer(world, kind, paramsFor(world), name);
    select(layer.id);
    return addLayer(world, layer);
  };
  return { label, run: () => edit(label, add) };
}

export const GENERATOR_COMMANDS = tabulate(PATTERN_STYLE_NAMES, (style) => {
  const { label } = PATTERN_STYLES[style];
  return adding(`Add ${PROPER_NAME.test(label) ? label : label.toLowerCase()}`, label, 'generator', () => ({
    style,
  }));
});

export const FILTER_COMMANDS = tabulate(Object.keys(FILTERS) as FilterName[], (filter) =>
  adding(`Add ${FILTERS[filter].toLowerCase()} filter`, FILTERS[filter], 'filter', (world) => ({
    filter,
    ...filterSizes(world),
  })),
);
