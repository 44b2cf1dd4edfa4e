import { useState, type ReactNode } from 'react';
import { Button, Radio, RadioGroup } from 'react-aria-components';
import { DEFAULT_PLANT_BUDGET } from '../../../shared/landscape/forest';
import { gridAt, levelOf, RUNGS, samplesAcross } from '../../../shared/landscape/ladder';
import { FIELD_NAMES, type FieldName } from '../../../shared/landscape/landscape';
import type { ChoiceControl, NumberControl } from '../../../shared/world/controls';
import { formatLength } from '../../../shared/world/quantity';
import type { World } from '../../../shared/world/world';
import { attempt } from '../../commands/command';
import { exportAs, FORMATS, type FormatName } from '../../commands/exporting';
import { currentWorld, useDocument } from '../../store/document';
import { MOST_PLANTS, useExportChoices } from '../../store/exportChoices';
import { ControlRow } from '../controls/ControlRow';
import { DialogFrame } from './DialogFrame';
import { estimateBytes, formatBytes } from '../../commands/exportSize';
import { useLava } from '../../store/lava';
import { useResults } from '../../store/results';

const FIELD: ChoiceControl = {
  type: 'choice',
  label: 'Field',
  help: 'Which of the landscape’s fields to write.',
  options: Object.fromEntries(FIELD_NAMES.map((name) => [name, name])),
  default: 'height',
};

const PLANT_BUDGET: NumberControl = {
  type: 'number',
  label: 'Most plants',
  unit: '',
  integer: true,
  min: 0,
  max: MOST_PLANTS,
  usual: [10_000, 10_000_000],
  default: DEFAULT_PLANT_BUDGET,
  help: 'A larger forest keeps its true density near the camera and is thinned farther away.',
};

function resolutionControl(world: World): ChoiceControl {
  const options = RUNGS.map((_, level) => {
    const samples = samplesAcross(world, level);
    return [samples, `${samples} samples · ${formatLength(gridAt(world, level).cell)}`] as const;
  });
  return {
    type: 'choice',
    label: 'Resolution',
    help: 'Samples along the long side, and the distance between them.',
    options: Object.fromEntries(options),
    default: String(samplesAcross(world, levelOf(world.resolution))),
  };
}

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const world = useDocument((document) => currentWorld(document)!);
  const resolutions = resolutionControl(world);
  const last = useExportChoices.getState();
  const [format, setFormat] = useState(
    Object.hasOwn(FORMATS, last.format) ? (last.format as FormatName) : 'blend',
  );
  const [resolution, setResolution] = useState(resolutions.default);
  const [field, setField] = useState(last.field);
  const [plantBudget, setPlantBudget] = useState(last.plantBudget);

  const shown = { forest: useResults(({ forest }) => forest), motion: useResults(({ motion }) => motion) };
  const films = useLava(({ shoots }) => shoots).flatMap(({ film }) => film ?? []);
  const bytes = estimateBytes(world, shown, films, { format, resolution: Number(resolution), plantBudget });

  const proceed = (): void => {
    useExportChoices.setState({ format, field, plantBudget });
    onClose();
    attempt(() =>
      exportAs(format, { resolution: Number(resolution), plantBudget, ...(format === 'r32' && { field }) }),
    );
  };

  return (
    <DialogFrame title="Export" width={540} onClose={onClose}>
      <RadioGroup
        className="formats"
        aria-label="Format"
        value={format}
        onChange={(name) => setFormat(name as FormatName)}
      >
        {Object.entries(FORMATS).map(([name, { label, extension, help }]) => (
          <Radio key={name} value={name} className="list-item">
            <strong>{label}</strong>
            <code>{extension ? `.${extension}` : 'folder'}</code>
            <small>{help}</small>
          </Radio>
        ))}
      </RadioGroup>
      <div className="export-options">
        <ControlRow
          control={resolutions}
          value={resolution}
          onCommit={(value) => setResolution(String(value))}
        />
        {format === 'r32' && (
          <ControlRow control={FIELD} value={field} onCommit={(value) => setField(value as FieldName)} />
        )}
        {format !== 'r32' && format !== 'glb' && (
          <ControlRow
            control={PLANT_BUDGET}
            value={plantBudget}
            onCommit={(value) => setPlantBudget(Number(value))}
          />
        )}
      </div>
      <footer>
        <span className="help">About {formatBytes(bytes)}</span>
        <span className="spacer" />
        <Button className="button" onPress={onClose}>
          Cancel
        </Button>
        <Button className="button primary" autoFocus onPress={proceed}>
          Choose where…
        </Button>
      </footer>
    </DialogFrame>
  );
}
