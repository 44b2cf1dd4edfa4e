import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { mix } from '../../../shared/math/scalar';
import type { ChoiceControl } from '../../../shared/world/controls';
import {
  CURVE_PRESETS,
  traceHeightCurve,
  withPointAdded,
  withPointMoved,
  withPointRemoved,
  type HeightCurve,
} from '../../../shared/world/heightCurve';
import type { Layer, ParamsOf } from '../../../shared/world/layer';
import { formatQuantity } from '../../../shared/world/quantity';
import { updateLayer } from '../../../shared/world/stack';
import { rangeOfGround } from '../../commands/generators';
import { draft, edit, type Change } from '../../store/document';
import { ControlRow } from '../controls/ControlRow';
import { PointGraph, type CurveRules } from '../controls/PointGraph';

const RULES: CurveRules = {
  trace: traceHeightCurve,
  moved: withPointMoved,
  added: withPointAdded,
  removed: withPointRemoved,
};

const PRESETS: Record<string, HeightCurve> = CURVE_PRESETS;

/** Custom is only offered while the curve is no preset. */
const presetControl = (shown: string): ChoiceControl => ({
  type: 'choice',
  label: 'Curve',
  help: 'A shape to start from. Old heights run from left to right, and new ones from bottom to top.',
  options: Object.fromEntries([...Object.keys(PRESETS), shown].map((name) => [name, name])),
  default: 'Peaks',
});

/** The graph of a height curve. The other filters need only their schema's rows. */
export function FilterRows({ layer }: { layer: Layer }): ReactNode {
  if (layer.kind !== 'filter' || layer.params.filter !== 'curve') return null;
  const { curve, low, high } = layer.params;
  const setting =
    (change: Partial<ParamsOf<'filter'>>): Change =>
    (world) =>
      updateLayer(world, layer.id, ({ params }) => void Object.assign(params, change));
  const commit = (points: HeightCurve): void => edit('Change height curve', setting({ curve: points }));
  const heightAt = (share: number): string =>
    formatQuantity(Math.round(mix(Math.min(low, high), Math.max(low, high), share)), 'm');
  const preset = Object.keys(PRESETS).find((name) => String(PRESETS[name]) === String(curve)) ?? 'Custom';
  return (
    <>
      <div className="control-row">
        <span />
        <Button
          className="button"
          isDisabled={layer.locked}
          onPress={() => edit('Fit height curve', (world) => setting(rangeOfGround(world))(world))}
        >
          Fit to the ground
        </Button>
      </div>
      <ControlRow
        control={presetControl(preset)}
        value={preset}
        disabled={layer.locked}
        onCommit={(name) => commit(PRESETS[String(name)] ?? curve)}
      />
      <PointGraph
        label="Height curve"
        points={curve}
        rules={RULES}
        ends={[heightAt(0), heightAt(1)]}
        describe={([from, to]) => `${heightAt(from)} becomes ${heightAt(to)}`}
        disabled={layer.locked}
        onDraft={(points) => draft(points && setting({ curve: points }))}
        onCommit={commit}
      />
    </>
  );
}
