// A brush's falloff as a curve from its centre to its rim.
import { useState, type ReactNode } from 'react';
import { weightAt, type Falloff } from '../../../shared/brushes/falloff';
import { withPointAdded, withPointMoved, withPointRemoved } from '../../tools/brushes/falloffEdits';
import { PointGraph, type CurveRules } from '../controls/PointGraph';

const RULES: CurveRules = {
  trace: (falloff) => (distance) => weightAt(falloff, distance),
  moved: withPointMoved,
  added(falloff, point) {
    const added = withPointAdded(falloff, point);
    return added && { points: added.falloff, index: added.index };
  },
  removed: withPointRemoved,
};

export function FalloffEditor({
  falloff,
  onChange,
}: {
  falloff: Falloff;
  onChange: (falloff: Falloff) => void;
}): ReactNode {
  const [dragged, setDragged] = useState<Falloff | null>(null);
  return (
    <PointGraph
      label="Falloff curve"
      points={dragged ?? falloff}
      rules={RULES}
      ends={['Centre', 'Rim']}
      describe={([distance, weight]) =>
        `${Math.round(100 * weight)}% at ${Math.round(100 * distance)}% of the radius`
      }
      onDraft={setDragged}
      onCommit={(changed) => {
        setDragged(null);
        onChange(changed);
      }}
    />
  );
}
