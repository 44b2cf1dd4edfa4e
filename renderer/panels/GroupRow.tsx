import { ChevronDown, ChevronRight, Eye, EyeOff, GripVertical, Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, GridListItem } from 'react-aria-components';
import { toggleGroupVisible, updateGroup } from '../../shared/world/grouping';
import type { Group } from '../../shared/world/groups';
import type { Layer } from '../../shared/world/layer';
import { edit } from '../store/document';
import { useEditor } from '../store/editor';
import { EditableName } from './controls/EditableName';
import { IconButton } from './controls/IconButton';

export interface GroupProps {
  readonly group: Group;
  readonly members: readonly Layer[];
}

export function GroupRow(props: GroupProps): ReactNode {
  return (
    <GridListItem id={props.group.id} textValue={props.group.name} className="list-item layer-row group-row">
      <GroupCells {...props} />
    </GridListItem>
  );
}

function GroupCells({ group: { id, name }, members }: GroupProps): ReactNode {
  const isFolded = useEditor(({ folded }) => folded.includes(id));
  const [visible, locked] = [members.some((layer) => layer.visible), members.every((layer) => layer.locked)];
  const fold = (): void =>
    useEditor.setState(({ folded }) => ({
      folded: isFolded ? folded.filter((other) => other !== id) : [...folded, id],
    }));
  const change = (verb: string, alter: Parameters<typeof updateGroup>[2]): void =>
    edit(`${verb} ${name}`, (world) => updateGroup(world, id, alter));
  return (
    <>
      <Button slot="drag" className="grip" aria-label={`Move ${name}`}>
        <GripVertical aria-hidden />
      </Button>
      <IconButton
        icon={isFolded ? ChevronRight : ChevronDown}
        label={`${isFolded ? 'Unfold' : 'Fold'} ${name}`}
        onPress={fold}
      />
      <div className="layer-text" data-off={!visible || undefined}>
        <EditableName
          id={id}
          name={name}
          onRename={(typed) => change('Rename', (group) => (group.name = typed))}
        />
      </div>
      <span className="on-hover">
        <IconButton
          icon={locked ? Lock : LockOpen}
          label={`Lock ${name}`}
          pressed={locked}
          onPress={() =>
            change(locked ? 'Unlock' : 'Lock', (_, layers) =>
              layers.forEach((layer) => (layer.locked = !locked)),
            )
          }
        />
      </span>
      <IconButton
        icon={visible ? Eye : EyeOff}
        label={`Hide ${name}`}
        pressed={!visible}
        onPress={() => edit(`${visible ? 'Hide' : 'Show'} ${name}`, (world) => toggleGroupVisible(world, id))}
      />
    </>
  );
}
