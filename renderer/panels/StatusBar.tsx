import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { formatCount, formatLength, formatQuantity } from '../../shared/world/quantity';
import { cancelFreezing } from '../commands/freezing';
import { COMMANDS } from '../commands/basics';
import { runCommand } from '../commands/registry';
import { useEditor } from '../store/editor';
import { progressOf } from '../store/filming';
import { FILMINGS } from '../store/films';
import { useGait } from '../store/gait';
import { useResults } from '../store/results';
import { recompute, stopComputing } from '../store/sync';
import { hintOf } from '../tools/hints';
import { Hint } from './controls/Hint';
import { ProgressBar } from './controls/ProgressBar';
import { GroundReadout } from './GroundReadout';

/** Work that ends sooner than this passes without a flicker of progress. */
const PATIENCE_MS = 300;

/** What the keys do now. */
function KeysNow(): ReactNode {
  const tool = useEditor((editor) => editor.tool);
  const { gait, pace } = useGait();
  const hints = {
    flying: `Flying at ${formatQuantity(pace.flying, '×')} · W A S D move · Q E sink and rise · Shift is faster · Wheel sets the pace`,
    walking: `Walking at ${pace.walking.toFixed(1)} m/s · W A S D or arrows move · Mouse looks · Shift runs · Wheel sets the pace · Esc leaves`,
  };
  return <Hint text={gait ? hints[gait] : hintOf(tool)} />;
}

function Computing(): ReactNode {
  const progress = useResults((results) => results.progress);
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isSlow && (
      <ProgressBar task="Computing" progress={progress ?? { label: '', share: 0 }} onCancel={stopComputing} />
    )
  );
}

function Simulating({ filming }: { filming: (typeof FILMINGS)[number] }): ReactNode {
  const { store, subject, stop, resume } = filming;
  const state = useSyncExternalStore<Parameters<typeof progressOf>[0]>(store.subscribe, store.getState);
  const share = progressOf(state);
  if (share === 1) return null;
  return state.isStopped ? (
    <Button className="button quiet" onPress={resume}>
      {subject} stopped. Resume
    </Button>
  ) : (
    <ProgressBar
      task={subject}
      progress={{ label: `Simulating ${subject.toLowerCase()}`, share }}
      onCancel={stop}
    />
  );
}

export function StatusBar(): ReactNode {
  const status = useResults((results) => results.status);
  const exporting = useResults((results) => results.exporting);
  const freezing = useResults((results) => results.freezing);
  const riverMetres = useResults(({ water }) => water?.riverMetres);
  const plants = useResults(({ forest }) => forest?.plants ?? 0);
  return (
    <footer className="status-bar">
      <KeysNow />
      <GroundReadout />
      {riverMetres !== undefined && <span>{formatLength(riverMetres)} of rivers</span>}
      {plants > 0 && <span>About {formatCount(Number(plants.toPrecision(2)))} plants</span>}
      {exporting && (
        <ProgressBar task="Export" progress={exporting} onCancel={() => runCommand(COMMANDS.cancelExport)} />
      )}
      {freezing && <ProgressBar task="Freezing" progress={freezing} onCancel={cancelFreezing} />}
      {status === 'computing' ? (
        <Computing />
      ) : (
        FILMINGS.map((each) => <Simulating key={each.subject} filming={each} />)
      )}
      {status === 'stopped' && (
        <Button className="button quiet" onPress={recompute}>
          Stopped. Resume
        </Button>
      )}
    </footer>
  );
}
