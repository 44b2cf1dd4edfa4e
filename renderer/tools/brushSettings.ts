import { RADIUS_RANGE } from '../../shared/brushes/stroke';
import { clamp } from '../../shared/math/scalar';
import { currentWorld } from '../store/document';
import { useEditor, type EditorState } from '../store/editor';
import { TOOLS } from './catalogue';
import type { Painted } from './tool';

export const WEAKEST_BRUSH = 0.01;

const painted = ({ tool }: EditorState): Painted => TOOLS[tool].paints ?? 'ground';

export const brushStrength = (state: EditorState = useEditor.getState()): number =>
  state.strengths[painted(state)];

export function setBrushStrength(strength: number): void {
  useEditor.setState((state) => ({
    strengths: { ...state.strengths, [painted(state)]: clamp(strength, WEAKEST_BRUSH, 1) },
  }));
}

export function setBrushRadius(radius: number): void {
  const largest = clamp(Math.max(...(currentWorld()?.size ?? [Infinity])) / 2, ...RADIUS_RANGE);
  useEditor.setState({ brushRadius: Number(clamp(radius, RADIUS_RANGE[0], largest).toPrecision(3)) });
}
