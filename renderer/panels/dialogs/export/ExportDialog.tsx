import { useState, type ReactNode } from 'react';
import { Button, Radio, RadioGroup } from 'react-aria-components';
import { useStore } from 'zustand';
import { cellsOf, latticeOf } from '../../../../shared/export/lattice';
import { USUAL_MESH_ERROR, type ExportSettings } from '../../../../shared/export/settings';
import { formatCount, formatLength } from '../../../../shared/world/quantity';
import { attempt } from '../../../commands/command';
import { estimateBytes, estimateLosses, formatBytes } from '../../../commands/exportEstimate';
import { FORMATS, offers, type FormatName } from '../../../commands/exportFormats';
import { exportAs } from '../../../commands/exporting';
import { currentWorld, useDocument } from '../../../store/document';
import { useExportChoices, type ExportChoices } from '../../../store/exportChoices';
import { lavaFilming, swarmFilming } from '../../../store/films';
import { useResults } from '../../../store/results';
import { useShownGround } from '../../useShownGround';
import { DialogFrame } from '../DialogFrame';
import { LayerChoice, RegionRows, SettingRows, usualResolution, type Draft } from './ExportRows';
import { RegionMap } from './RegionMap';

/** Whether the file will hold heights as integers, which need a range. */
function isRanged(format: FormatName, { field, mapFile, preset }: Draft): boolean {
  if (format === 'preset') return preset !== 'godot';
  return format === 'map' && field === 'height' && (mapFile === 'png' || mapFile === 'r16');
}

function settingsOf(format: FormatName, draft: Draft): ExportSettings {
  const { resolution, region, tiles } = draft;
  const own = FORMATS[format].offers.filter((name) => name !== 'heightRange' || isRanged(format, draft));
  return { resolution, region, tiles, ...Object.fromEntries(own.map((name) => [name, draft[name]])) };
}

function problemWith({ region, frames, heightRange, layers }: ExportSettings): string | null {
  if (region && (region.west >= region.east || region.south >= region.north)) return 'The region is empty.';
  if (frames && frames[0] > frames[1]) return 'The last frame is before the first.';
  if (heightRange && heightRange[0] >= heightRange[1]) return 'White must be above black.';
  return layers?.length === 0 ? 'No layer is chosen.' : null;
}

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const world = useDocument((document) => currentWorld(document)!);
  const { format: lastFormat, ...last } = useExportChoices.getState();
  const [format, setFormat] = useState(
    Object.hasOwn(FORMATS, lastFormat) ? (lastFormat as FormatName) : 'blend',
  );
  const [draft, setDraft] = useState<Draft & Omit<ExportChoices, 'format'>>({
    ...last,
    resolution: usualResolution(world),
  });
  const known = useResults();
  const swarms = useStore(swarmFilming.store, ({ shoots }) => shoots).flatMap(({ film }) => film ?? []);
  const films = useStore(lavaFilming.store, ({ shoots }) => shoots).flatMap(({ film }) => film ?? []);
  const heightRange = useShownGround()?.heightRange ?? ([0, 0] as const);

  const { label, help, extension } = FORMATS[format];
  const settings = settingsOf(format, draft);
  const lattice = latticeOf(world.size, draft.resolution!, settings);
  const [cell] = cellsOf(lattice);
  const usualMeshError = format === 'glb' || format === 'obj' ? USUAL_MESH_ERROR * cell : 0;
  const plan = {
    world,
    format,
    mapFile: draft.mapFile,
    lattice,
    settings: { ...settings, meshError: settings.meshError ?? usualMeshError },
  };
  const [losses, problem] = [estimateLosses(plan, known), problemWith(settings)];
  const rows = {
    world,
    format,
    draft,
    onChange: (changes: Partial<Draft>) => setDraft({ ...draft, ...changes }),
  };

  const proceed = (): void => {
    const { field, mapFile, preset, plantBudget, meshes } = draft;
    useExportChoices.setState({ format, field, mapFile, preset, plantBudget, meshes });
    onClose();
    attempt(() => exportAs(label, format === 'map' ? mapFile : extension, settings));
  };

  return (
    <DialogFrame title="Export" width={860} onClose={onClose}>
      <div className="export-columns">
        <RadioGroup
          className="formats"
          aria-label="Format"
          value={format}
          onChange={(name) => setFormat(name as FormatName)}
        >
          {Object.entries(FORMATS).map(([name, one]) => (
            <Radio key={name} value={name} className="list-item">
              <strong>{one.label}</strong>
              <code>{one.extension ? `.${one.extension}${name === 'map' ? ' …' : ''}` : 'folder'}</code>
            </Radio>
          ))}
        </RadioGroup>
        <div className="rows">
          <p className="help about-format">{help}</p>
          <SettingRows
            {...rows}
            heightRange={isRanged(format, draft) ? heightRange : null}
            usualMeshError={usualMeshError}
          />
          {offers(format, 'layers') && <h3>Layers</h3>}
          {offers(format, 'layers') && <LayerChoice {...rows} />}
        </div>
        <div className="rows">
          <RegionMap
            size={world.size}
            region={draft.region}
            onChange={(region) => rows.onChange({ region })}
          />
          <h3>Region</h3>
          <RegionRows {...rows} />
        </div>
      </div>
      <p className="help losses" role="note">
        {losses.length > 0 && `Left out: ${losses.join('; ')}.`}
      </p>
      <footer>
        <span className={problem ? 'error' : 'help'}>
          {problem ??
            `${formatCount(lattice.xs.length)} × ${formatCount(lattice.ys.length)} samples, ${formatLength(cell)} apart · About ${formatBytes(estimateBytes(plan, known, films, swarms))}`}
        </span>
        <span className="spacer" />
        <Button className="button" onPress={onClose}>
          Cancel
        </Button>
        <Button className="button primary" autoFocus isDisabled={problem !== null} onPress={proceed}>
          Choose where…
        </Button>
      </footer>
    </DialogFrame>
  );
}
