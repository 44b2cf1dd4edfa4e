import { CircleDashed, Eye, EyeOff, Focus, GripVertical, Lock, LockOpen, Snowflake } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, GridListItem } from 'react-aria-components';
import { THUMBNAIL_SIDE } from '../../shared/protocol/messages';
import type { Layer } from '../../shared/world/layer';
import { changeLayer, toggleLocked, toggleSolo, toggleVisible } from '../commands/layers';
import { COMMANDS } from '../commands/basics';
import { useEditor } from '../store/editor';
import { useFilmFailure } from '../store/films';
import { useResults } from '../store/results';
import { EditableName } from './controls/EditableName';
import { IconButton } from './controls/IconButton';
import { PictureCanvas } from './controls/PictureCanvas';
import { KIND_ICONS } from './icons';

function Thumbnail({ layer, pixels }: { layer: Layer; pixels: Uint8Array | null | undefined }): ReactNode {
  const Icon = KIND_ICONS[layer.kind];
  return (
    <span className="thumbnail" aria-hidden>
      <span>{pixels && <PictureCanvas rgba={pixels} width={THUMBNAIL_SIDE} height={THUMBNAIL_SIDE} />}</span>
      <Icon />
    </span>
  );
}

const formatTime = (milliseconds: number): string =>
  milliseconds < 1000 ? `${Math.ceil(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;

export function LayerRow({ layer }: { layer: Layer }): ReactNode {
  return (
    <GridListItem
      id={layer.id}
      textValue={layer.name}
      className="list-item layer-row"
      data-grouped={layer.group ?? undefined}
    >
      <LayerCells layer={layer} />
    </GridListItem>
  );
}

function LayerCells({ layer }: { layer: Layer }): ReactNode {
  const { id, name, stage, visible, locked, mask } = layer;
  const report = useResults(({ layers }) => (Object.hasOwn(layers, id) ? layers[id] : undefined));
  const error = useFilmFailure(id) ?? report?.error;
  const solo = useEditor(({ soloId }) => soloId === id);
  return (
    <>
      <Button slot="drag" className="grip" aria-label={`Move ${name}`}>
        <GripVertical aria-hidden />
      </Button>
      <Thumbnail layer={layer} pixels={report?.thumbnail} />
      <div className="layer-text" data-off={!report || undefined}>
        <EditableName
          id={id}
          name={name}
          onRename={(typed) => changeLayer(`Rename ${name}`, layer, (draft) => (draft.name = typed))}
        />
        {mask && <CircleDashed role="img" aria-label="masked" />}
        {layer.frozen && <Snowflake role="img" aria-label="frozen" />}
        <small className="stage-name">{stage}</small>
        {report?.warning && !error && (
          <small className="error warning" title={report.warning}>
            {report.warning}
          </small>
        )}
        {error && (
          <small className="error" title={error}>
            {error}
          </small>
        )}
      </div>
      <span className="on-hover">
        {report && !error && <small>{formatTime(report.milliseconds)}</small>}
        <IconButton
          icon={Focus}
          label={`Solo ${name}`}
          shortcut={COMMANDS.solo.shortcuts?.[0]}
          pressed={solo}
          onPress={() => toggleSolo(layer)}
        />
        <IconButton
          icon={locked ? Lock : LockOpen}
          label={`Lock ${name}`}
          shortcut={COMMANDS.lock.shortcuts?.[0]}
          pressed={locked}
          onPress={() => toggleLocked(layer)}
        />
      </span>
      <IconButton
        icon={visible ? Eye : EyeOff}
        label={`Hide ${name}`}
        shortcut={COMMANDS.hide.shortcuts?.[0]}
        pressed={!visible}
        onPress={() => toggleVisible(layer)}
      />
    </>
  );
}
