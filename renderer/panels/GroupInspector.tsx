import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { updateGroup } from '../../shared/world/grouping';
import { groupSchema } from '../../shared/world/groups';
import { runCommand } from '../commands/registry';
import { STACK_COMMANDS } from '../commands/stack';
import { SchemaRows } from './DocumentControls';
import type { GroupProps } from './GroupRow';

export function GroupInspector({ group, members }: GroupProps): ReactNode {
  return (
    <>
      <h2>{group.name}</h2>
      <p className="help">
        Drop a layer on it or between its rows to add it, or drag one away to take it out.
      </p>
      <SchemaRows
        schema={groupSchema}
        values={group}
        disabled={members.every(({ locked }) => locked)}
        write={(world, change) => updateGroup(world, group.id, (draft) => Object.assign(draft, change))}
      />
      <Button className="button" onPress={() => runCommand(STACK_COMMANDS.ungroup)}>
        {STACK_COMMANDS.ungroup.label}
      </Button>
    </>
  );
}
