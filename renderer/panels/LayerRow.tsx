import { CircleDashed, Eye, EyeOff, Focus, GripVertical, Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, GridListItem } from 'react-aria-components';
import { THUMBNAIL_SIDE } from '../../shared/protocol/messages';
import { LONGEST_NAME, type Layer } from '../../shared/world/layer';
import { changeLayer, toggleLocked, toggleSolo, toggleVisible } from '../commands/layers';
import { COMMANDS, runCommand } from '../commands/registry';
import { useEditor } from '../store/editor';
import { useResults } from '../store/results';
import { IconButton } from './controls/IconButton';
import { KIND_ICONS } from './icons';

function Thumbnail({ layer, pixels }: { layer: Layer; pixels: Uint8Array | null | undefined }): ReactNode {
  const Icon = KIND_ICONS[layer.kind];
  const paint = (canvas: HTMLCanvasElement | null): void => {
    if (pixels)
      canvas
        ?.getContext('2d')
        ?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), THUMBNAIL_SIDE), 0, 0);
  };
  return (
    <span className="thumbnail" aria-hidden>
      {pixels && <canvas ref={paint} width={THUMBNAIL_SIDE} height={THUMBNAIL_SIDE} />}
      <Icon />
    </span>
  );
}

function NameEditor({ layer }: { layer: Layer }): ReactNode {
  const finish = (text: string): void => {
    useEditor.setState({ renamingId: null });
    if (text.trim()) changeLayer(`Rename ${layer.name}`, layer, (draft) => (draft.name = text.trim()));
  };
  return (
    <input
      aria-label="Layer name"
      autoFocus
      maxLength={LONGEST_NAME}
      defaultValue={layer.name}
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => finish(target.value)}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.key === 'Escape') event.currentTarget.value = layer.name;
        if (event.key === 'Enter' || event.key === 'Escape') event.currentTarget.blur();
      }}
    />
  );
}

const formatTime = (milliseconds: number): string =>
  milliseconds < 1000 ? `${Math.ceil(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;

export function LayerRow({ layer }: { layer: Layer }): ReactNode {
  return (
    <GridListItem id={layer.id} textValue={layer.name} className="list-item layer-row">
      <LayerCells layer={layer} />
    </GridListItem>
  );
}

function LayerCells({ layer }: { layer: Layer }): ReactNode {
  const { id, name, stage, visible, locked, mask } = layer;
  const report = useResults(({ layers }) => (Object.hasOwn(layers, id) ? layers[id] : undefined));
  const renaming = useEditor(({ renamingId }) => renamingId === id);
  const solo = useEditor(({ soloId }) => soloId === id);
  return (
    <>
      <Button slot="drag" className="grip" aria-label={`Move ${name}`}>
        <GripVertical aria-hidden />
      </Button>
      <Thumbnail layer={layer} pixels={report?.thumbnail} />
      <div
        className="layer-text"
        data-off={!report || undefined}
        onDoubleClick={() => runCommand(COMMANDS.rename)}
      >
        {renaming ? <NameEditor layer={layer} /> : <span className="layer-name">{name}</span>}
        {report?.error ? (
          <small className="error" title={report.error}>
            {report.error}
          </small>
        ) : (
          <small>
            <span className="stage-name">{stage}</span>
            {report && ` · ${formatTime(report.milliseconds)}`}
            {mask && <CircleDashed aria-label="masked" />}
          </small>
        )}
      </div>
      <span className="on-hover">
        <IconButton icon={Focus} label={`Solo ${name}`} pressed={solo} onPress={() => toggleSolo(layer)} />
        <IconButton
          icon={locked ? Lock : LockOpen}
          label={`Lock ${name}`}
          pressed={locked}
          onPress={() => toggleLocked(layer)}
        />
      </span>
      <IconButton
        icon={visible ? Eye : EyeOff}
        label={`Hide ${name}`}
        pressed={!visible}
        onPress={() => toggleVisible(layer)}
      />
    </>
  );
}
