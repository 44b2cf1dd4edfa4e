// Every tool by name, in the kits that the shelf shows.
import { MousePointer2 } from 'lucide-react';
import { PATH_KIT, SETTLEMENT_KIT, SKETCH_KIT } from './kits/curves';
import { EVENT_KIT } from './kits/events';
import { FOCUS_KIT } from './kits/focus';
import { FOREST_KIT } from './kits/forest';
import { LIQUID_KIT } from './kits/liquid';
import { MASK_KIT } from './kits/mask';
import { ROCK_KIT, WATER_KIT } from './kits/nature';
import { PROFILE_KIT } from './kits/profile';
import { SCATTER_KIT } from './kits/scatter';
import { SCULPT_KIT } from './kits/sculpt';
import { SKYLINE_KIT } from './kits/skyline';
import { STAMP_KIT } from './kits/stamp';
import { SUN_KIT } from './kits/sun';
import { SURFACE_KIT } from './kits/surface';
import { FLOCK_KIT, PARTICLE_KIT } from './kits/swarms';
import type { Kit, Tool } from './tool';
import { GRASS_KIT, LAVA_KIT, WIND_KIT } from './kits/motion';

const NAVIGATION_KIT = {
  navigate: {
    label: 'Navigate',
    icon: MousePointer2,
    shortcut: 'V',
    hint: 'Drag to orbit · Shift pans · Wheel zooms · Right drag flies',
  },
} as const satisfies Kit;

/** In the shelf's order, with a rule between one row of this table and the next. */
const SHELF = [
  { Navigate: NAVIGATION_KIT },
  { Sketch: SKETCH_KIT, Skyline: SKYLINE_KIT, Stamp: STAMP_KIT, Sculpt: SCULPT_KIT },
  {
    Rock: { ...ROCK_KIT, ...EVENT_KIT },
    Water: WATER_KIT,
    Path: PATH_KIT,
    Settlement: SETTLEMENT_KIT,
    Surface: SURFACE_KIT,
    Forest: FOREST_KIT,
    Scatter: SCATTER_KIT,
    Grass: GRASS_KIT,
  },
  { Wind: WIND_KIT, Lava: LAVA_KIT, Liquid: LIQUID_KIT, Particles: PARTICLE_KIT, Flock: FLOCK_KIT },
  { Mask: MASK_KIT, Profile: PROFILE_KIT, Focus: FOCUS_KIT, Sun: SUN_KIT },
] as const;

type Values<T> = T extends unknown ? T[keyof T] : never;
type Keys<T> = T extends unknown ? keyof T : never;
export type ToolName = Keys<Values<(typeof SHELF)[number]>>;

export interface ShelfPlace {
  readonly title: string;
  readonly tools: readonly ToolName[];
}

export const SHELF_GROUPS: readonly (readonly ShelfPlace[])[] = SHELF.map((kits) =>
  Object.entries<Kit>(kits)
    .map(([title, kit]) => ({ title, tools: Object.keys(kit) as ToolName[] }))
    .filter(({ tools }) => tools.length > 0),
);

export const TOOLS = Object.assign({}, ...SHELF.flatMap((kits) => Object.values<Kit>(kits))) as Record<
  ToolName,
  Tool
>;
export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

export const placeOf = (tool: ToolName): ShelfPlace =>
  SHELF_GROUPS.flat().find(({ tools }) => tools.includes(tool))!;
