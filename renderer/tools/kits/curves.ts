import { Dices, Footprints, House, LandPlot, Route, type LucideIcon } from 'lucide-react';
import type { Kit, Tool } from '../tool';
import { outlineIcon } from './outlineIcon';

const POINT_EDITS = 'Click a selected line to add a point · Ctrl+click removes one';
const CURVE_EDITS = `Shift+drag lifts a point · ${POINT_EDITS}`;
/** For curves that have no heights. */
export const PLAN_EDITS = `Drag a point to move it · ${POINT_EDITS}`;

const curveTool = (label: string, icon: LucideIcon, how: string, shortcut?: string): Tool => ({
  machine: 'curve',
  label,
  icon,
  shortcut,
  hint: `${how} · ${CURVE_EDITS}`,
});

export const SKETCH_KIT = {
  ridge: curveTool(
    'Sketch ridge',
    outlineIcon('ridge', 'M2 19 8 8l4 4 4-7 6 14', 'M8 8l1 11M16 5l-2 14'),
    'Drag along a crest',
    'S',
  ),
  valley: curveTool(
    'Sketch valley',
    outlineIcon('valley', 'M2 6c5 0 6 13 10 13s5-13 10-13'),
    'Drag along a valley’s floor',
  ),
  cliff: curveTool(
    'Sketch cliff',
    outlineIcon('cliff', 'M2 6h10l2 13h8', 'M8 10v3M9 16v2'),
    'Drag along the brink, with the drop on your right',
  ),
  plateau: curveTool('Sketch plateau', outlineIcon('plateau', 'M2 19 7 8h10l5 11'), 'Drag round its rim'),
  coastline: curveTool(
    'Sketch coastline',
    outlineIcon('coastline', 'M8 4c4-2 5 3 9 3s5 5 2 8-5 6-9 5-2-4-5-6-1-8 3-10z'),
    'Drag along a shore, with the sea on your right',
    'Shift+S',
  ),
  peak: curveTool(
    'Sketch peak',
    outlineIcon('peak', 'M3 20 12 8l9 12', 'M12 4v.01'),
    'Click where a summit stands',
  ),
} as const satisfies Kit;

/** A tool for curves that lie on the ground. */
export const planTool = (label: string, icon: LucideIcon, how: string, shortcut?: string): Tool => ({
  machine: 'curve',
  label,
  icon,
  shortcut,
  hint: `${how} · ${how.startsWith('Click') ? 'Drag moves it · Ctrl+click removes it' : PLAN_EDITS}`,
});

export const SETTLEMENT_KIT = {
  street: planTool('Draw street', House, 'Drag along a street, and houses line it', 'A'),
  village: planTool(
    'Draw village',
    LandPlot,
    'Drag round the ground that lanes and houses should fill',
    'Shift+A',
  ),
  building: {
    machine: 'building',
    label: 'Pick building',
    icon: Dices,
    hint: 'Click a building to reroll, lock or delete it · Shift+click rerolls · Ctrl+click deletes or restores',
  },
} as const satisfies Kit;

export const PATH_KIT = {
  road: curveTool('Draw road', Route, 'Drag along the route', 'O'),
  trail: curveTool('Draw trail', Footprints, 'Drag along the route', 'Shift+O'),
} as const satisfies Kit;
