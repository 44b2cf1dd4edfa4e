// Every command, in its place in the menus. The shortcuts and the palette are read from here too.
import { KIND_NAMES, KINDS } from '../../shared/world/layer';
import { STAGES } from '../../shared/world/stages';
import { SHELF_GROUPS } from '../tools/catalogue';
import { ANALYSIS_COMMANDS } from './analysis';
import { BRUSH_COMMANDS } from './brushes';
import { BUILDING_COMMANDS } from './buildings';
import { attempt, type Command } from './command';
import { FOCUS_COMMANDS } from './focus';
import { FILTER_COMMANDS, GENERATOR_COMMANDS } from './generators';
import { LIQUID_COMMANDS } from './liquids';
import { MASK_COMMANDS } from './masks';
import { QUALITY_COMMANDS } from './quality';
import { REFERENCE_COMMANDS } from './references';
import { CLIPBOARD_COMMANDS, STACK_COMMANDS } from './stack';
import { LIGHT_COMMANDS } from './light';
import { MOVING_COMMANDS } from './moving';
import { ANIMAL_COMMANDS, PRESET_COMMANDS } from './swarms';
import { TIMELINE_COMMANDS } from './timeline';
import { PICTURE_COMMANDS } from './pictures';
import { CAMERA_COMMANDS } from './cameras';
import { SHADING_COMMANDS } from './shading';
import { LAYOUT_COMMANDS } from './layout';
import { STUDIO_COMMANDS } from './studio';
import { SURFACE_RULE_COMMANDS } from './surface';
import { TEXTURE_SET_COMMANDS } from './textureSets';
import { TOOL_COMMANDS } from './tools';
import { ADD_COMMANDS, COMMANDS, hasDocument } from './basics';

export interface Submenu {
  readonly label: string;
  readonly commands: readonly Command[];
}
/** Entries in groups, with a rule between one group and the next. */
export type MenuGroups = readonly (readonly (Command | Submenu)[])[];

const TOOL_MENUS = SHELF_GROUPS.map((places) =>
  places.map(({ title, tools }) =>
    tools.length === 1
      ? TOOL_COMMANDS[tools[0]]
      : { label: title, commands: tools.map((tool) => TOOL_COMMANDS[tool]) },
  ),
);

const PATTERN_MENUS: readonly Submenu[] = [
  { label: 'Generators', commands: Object.values(GENERATOR_COMMANDS) },
  { label: 'Filters', commands: Object.values(FILTER_COMMANDS) },
];

const MOTION_MENUS: readonly Submenu[] = [
  { label: 'Effects', commands: Object.values(PRESET_COMMANDS) },
  { label: 'Animals', commands: Object.values(ANIMAL_COMMANDS) },
  { label: 'Liquids', commands: Object.values(LIQUID_COMMANDS) },
];

/** The kinds by the stage that they start in, and after them their named presets. */
export const ADD_MENU: MenuGroups = STAGES.map((stage) => [
  ...KIND_NAMES.filter((kind) => KINDS[kind].stages[0] === stage).map((kind) => ADD_COMMANDS[kind]),
  ...(stage === 'shape' ? PATTERN_MENUS : []),
  ...(stage === 'motion' ? MOTION_MENUS : []),
]);

export const MENUS: Record<string, MenuGroups> = {
  File: [
    [COMMANDS.newWorld, COMMANDS.open],
    [COMMANDS.save, COMMANDS.saveAs],
    [
      COMMANDS.openInBlender,
      COMMANDS.export,
      COMMANDS.repeatExport,
      COMMANDS.cancelExport,
      COMMANDS.saveAddOn,
    ],
    Object.values<Command>(PICTURE_COMMANDS),
  ],
  Edit: [
    [COMMANDS.undo, COMMANDS.redo],
    [...Object.values<Command>(CLIPBOARD_COMMANDS), COMMANDS.deleteSelection],
    [COMMANDS.palette],
  ],
  Layer: [
    [{ label: 'Add', commands: Object.values(ADD_COMMANDS) }, ...PATTERN_MENUS, ...MOTION_MENUS],
    [COMMANDS.rename, COMMANDS.duplicate, COMMANDS.remove, COMMANDS.moveUp, COMMANDS.moveDown],
    [COMMANDS.hide, COMMANDS.lock, COMMANDS.solo, COMMANDS.erodeStrokes],
    Object.values(STACK_COMMANDS),
    [
      { label: 'Mask', commands: Object.values(MASK_COMMANDS) },
      { label: 'Surface rule', commands: SURFACE_RULE_COMMANDS },
      { label: 'Texture set', commands: TEXTURE_SET_COMMANDS },
      { label: 'Buildings', commands: Object.values(BUILDING_COMMANDS) },
    ],
  ],
  Tools: [...TOOL_MENUS, Object.values(BRUSH_COMMANDS), Object.values<Command>(STUDIO_COMMANDS)],
  View: [
    [COMMANDS.frameAll, COMMANDS.mapView, ...Object.values<Command>(MOVING_COMMANDS)],
    Object.values<Command>(SHADING_COMMANDS),
    [{ label: 'Light', commands: Object.values<Command>(LIGHT_COMMANDS) }],
    Object.values(ANALYSIS_COMMANDS),
    Object.values(FOCUS_COMMANDS),
    [
      { label: 'Quality', commands: QUALITY_COMMANDS },
      COMMANDS.statistics,
      { label: 'Panels', commands: Object.values<Command>(LAYOUT_COMMANDS) },
    ],
  ],
  Camera: [
    Object.values<Command>(CAMERA_COMMANDS),
    Object.values<Command>(TIMELINE_COMMANDS),
    Object.values(REFERENCE_COMMANDS),
  ],
  Help: [[COMMANDS.guidedPath, COMMANDS.controls]],
};

export const commandsIn = (groups: MenuGroups): Command[] =>
  groups.flat().flatMap((entry) => ('commands' in entry ? entry.commands : [entry]));

export const ALL_COMMANDS: readonly Command[] = Object.values(MENUS).flatMap(commandsIn);

export const isEnabled = (command: Command): boolean => (command.enabled ?? hasDocument)();

export function runCommand(command: Command): void {
  if (isEnabled(command)) attempt(command.run);
}
