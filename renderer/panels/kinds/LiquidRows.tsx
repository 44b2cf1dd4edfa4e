// What a liquid will cost, before it is simulated.
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { estimateOf, reelOf } from '../../../shared/motion/liquid';
import type { Layer } from '../../../shared/world/layer';
import { formatLength } from '../../../shared/world/quantity';
import { formatBytes } from '../../commands/exportEstimate';
import { committedWorld, useDocument } from '../../store/document';
import { askFor, isWaiting, useLongRuns } from '../../store/films';
import { useResults } from '../../store/results';

function formatWait(seconds: number): string {
  const [unit, size] = seconds > 5400 ? ['h', 3600] : seconds > 90 ? ['min', 60] : ['s', 1];
  return `${Number((seconds / size).toPrecision(2))} ${unit}`;
}

export function LiquidRows({ layer }: { layer: Layer }): ReactNode {
  const liquid = useResults(({ motion }) => motion.liquids.find(({ layerId }) => layerId === layer.id));
  const [world, runs] = [useDocument((document) => committedWorld(document)!), useLongRuns()];
  if (!liquid) return null;
  const { seconds, bytes } = estimateOf(liquid, reelOf(world.timeline));
  return (
    <>
      <p className="help">
        Its cells are {formatLength(liquid.cell)}. The timeline takes about {formatWait(seconds)} to simulate,
        and {formatBytes(bytes)} to keep.
      </p>
      {isWaiting(liquid, world, runs) && (
        <Button className="button primary" onPress={() => askFor(liquid, world)}>
          Simulate it
        </Button>
      )}
    </>
  );
}
