import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { runCommand } from '../commands/registry';
import { STACK_COMMANDS } from '../commands/stack';

export function SeedRows(): ReactNode {
  return (
    <div className="control-row">
      <span />
      <Button className="button" onPress={() => runCommand(STACK_COMMANDS.compareSeeds)}>
        {STACK_COMMANDS.compareSeeds.label}
      </Button>
    </div>
  );
}
