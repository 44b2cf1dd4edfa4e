import { soloLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import type { EditorState } from './editor';

/** The choices that change which layers the viewport shows. The engine is asked again when one changes. */
export const viewChoices = ({ soloId }: EditorState): readonly unknown[] => [soloId];

/** The world as the viewport shows it. */
export const shownWorld = (world: World, { soloId }: EditorState): World => soloLayer(world, soloId);
