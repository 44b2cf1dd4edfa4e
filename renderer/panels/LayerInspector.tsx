import type { ComponentType, ReactNode } from 'react';
import { controlsOf, type ToggleControl } from '../../shared/world/controls';
import { KINDS, layerBasics, type KindName, type Layer } from '../../shared/world/layer';
import { updateLayer, withParams } from '../../shared/world/stack';
import { canBeEroded, toggleEroded } from '../commands/layers';
import { COMMANDS } from '../commands/basics';
import { currentWorld, useDocument } from '../store/document';
import { useFilmFailure } from '../store/films';
import { coverWarning } from '../store/frozenCover';
import { useResults } from '../store/results';
import { ControlRow } from './controls/ControlRow';
import { Keys } from './controls/Keys';
import { Section } from './controls/Section';
import { SchemaRows } from './DocumentControls';
import { FreezeButton, FrozenRows } from './FreezeRows';
import { KIND_ICONS } from './icons';
import { InspectorFrame } from './InspectorFrame';
import { CurveRows } from './kinds/CurveRows';
import { EcosystemRows } from './kinds/EcosystemRows';
import { FilterRows } from './kinds/FilterRows';
import { LiquidRows } from './kinds/LiquidRows';
import { ParticleRows } from './kinds/ParticleRows';
import { ScatterRows } from './kinds/ScatterRows';
import { SettlementRows } from './kinds/SettlementRows';
import { SkylineRows } from './kinds/SkylineRows';
import { SpringRows } from './kinds/SpringRows';
import { StampRows } from './kinds/StampRows';
import { SurfaceRows } from './kinds/SurfaceRows';
import { TendingRows } from './kinds/TendingRows';
import { TextureSetRows } from './kinds/TextureSetRows';
import { WeatheringRows } from './kinds/WeatheringRows';
import { MaskRows } from './MaskRows';
import { GrassRows, LavaRows, OceanRows, WorldWindRows } from './kinds/MotionRows';

const ERODED: ToggleControl = {
  type: 'toggle',
  label: COMMANDS.erodeStrokes.label,
  default: false,
  help: 'Puts the layer under the erosion, which then reworks it. Otherwise it stays exactly as drawn.',
};

const isDrawn = ({ params }: Layer): boolean =>
  ['strokes', 'curves', 'skylines'].some((list) => list in params);

/** What a kind's inspector holds besides the rows that its schema describes. */
const OWN_ROWS: Partial<Record<KindName, readonly ComponentType<{ layer: Layer }>[]>> = {
  sketch: [CurveRows],
  skyline: [SkylineRows],
  stamp: [StampRows],
  filter: [FilterRows],
  uplift: [CurveRows],
  water: [SpringRows, CurveRows],
  path: [CurveRows],
  weathering: [WeatheringRows],
  surface: [SurfaceRows, TextureSetRows],
  ecosystem: [EcosystemRows, TendingRows],
  scatter: [ScatterRows],
  grass: [GrassRows],
  wind: [WorldWindRows, CurveRows],
  ocean: [OceanRows, WorldWindRows],
  lava: [CurveRows, LavaRows],
  settlement: [CurveRows, SettlementRows],
  particles: [ParticleRows, CurveRows],
  flock: [CurveRows],
  liquid: [LiquidRows, CurveRows],
};

function Settings({ layer }: { layer: Layer }): ReactNode {
  const { weightMeans, params, sections = {} } = KINDS[layer.kind];
  const rowsFor = (only: (name: string) => boolean): ReactNode => (
    <SchemaRows
      schema={params}
      only={only}
      values={layer.params}
      disabled={layer.locked}
      write={(world, change) => withParams(world, layer, change)}
    />
  );
  return (
    <>
      {canBeEroded(layer) && (
        <ControlRow
          control={isDrawn(layer) ? ERODED : { ...ERODED, label: 'Under erosion' }}
          value={layer.stage === 'shape'}
          disabled={layer.locked}
          onCommit={() => toggleEroded(layer)}
        />
      )}
      {rowsFor((name) => !Object.values(sections).some((section) => name in section))}
      {OWN_ROWS[layer.kind]?.map((Rows, index) => (
        <Rows key={index} layer={layer} />
      ))}
      {Object.entries(sections)
        .filter(([, section]) =>
          controlsOf(params).some(
            ([name, { matters }]) => name in section && (matters?.(layer.params) ?? true),
          ),
        )
        .map(([title, section]) => (
          <Section key={title} title={title} startsFolded>
            {rowsFor((name) => name in section)}
          </Section>
        ))}
      <Section title="Strength and mask">
        <SchemaRows
          schema={layerBasics}
          values={layer}
          disabled={layer.locked}
          write={(world, change) =>
            updateLayer(world, layer.id, (draft) => void Object.assign(draft, change))
          }
        />
        <MaskRows layer={layer} />
        <p className="help">Strength and mask set {weightMeans[0].toLowerCase() + weightMeans.slice(1)}.</p>
      </Section>
    </>
  );
}

export function LayerInspector({ layer }: { layer: Layer }): ReactNode {
  const fault = useResults(({ layers }) => layers[layer.id]?.error);
  const error = useFilmFailure(layer.id) ?? fault;
  const lack = useResults(({ layers }) => layers[layer.id]?.warning);
  const warning = useDocument((document) => coverWarning(currentWorld(document)!, layer)) ?? lack;
  return (
    <InspectorFrame
      icon={KIND_ICONS[layer.kind]}
      title={layer.name}
      actions={!layer.frozen && <FreezeButton layer={layer} />}
    >
      <p className="help">{KINDS[layer.kind].help}</p>
      {layer.locked && (
        <p className="error-box warning">
          Locked. Press <Keys shortcut={COMMANDS.lock.shortcuts![0]} /> or its padlock to change it.
        </p>
      )}
      {error && <p className="error-box">{error}</p>}
      {warning && <p className="error-box warning">{warning}</p>}
      {layer.frozen ? <FrozenRows layer={layer} /> : <Settings layer={layer} />}
    </InspectorFrame>
  );
}
