import { useEffect, useState, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { formatCount, formatLength } from '../../shared/world/quantity';
import { cancelFreezing } from '../commands/freezing';
import { COMMANDS, runCommand } from '../commands/registry';
import { useCursor } from '../store/cursor';
import { useEditor } from '../store/editor';
import { useResults } from '../store/results';
import { recompute, stopComputing } from '../store/sync';
import { TOOLS } from '../tools/catalogue';
import { ProgressBar } from './controls/ProgressBar';

/** Work that ends sooner than this passes without a flicker of progress. */
const PATIENCE_MS = 300;

function Altitude(): ReactNode {
  const altitude = useCursor(({ point }) => point && Math.round(point[2]));
  return altitude !== null && <span>{formatCount(altitude)} m high</span>;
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

export function StatusBar(): ReactNode {
  const { hint, paints } = TOOLS[useEditor(({ tool }) => tool)];
  const status = useResults((results) => results.status);
  const exporting = useResults((results) => results.exporting);
  const freezing = useResults((results) => results.freezing);
  const riverMetres = useResults(({ water }) => water?.riverMetres);
  const plants = useResults(({ forest }) => forest?.plants);
  return (
    <footer className="status-bar">
      <span className="hint">
        {hint}
        {paints && ' · [ ] size · Alt+drag orbits'}
      </span>
      <Altitude />
      {riverMetres !== undefined && <span>{formatLength(riverMetres)} of rivers</span>}
      {plants !== undefined && <span>About {formatCount(Number(plants.toPrecision(2)))} plants</span>}
      {exporting && (
        <ProgressBar task="Export" progress={exporting} onCancel={() => runCommand(COMMANDS.cancelExport)} />
      )}
      {freezing && <ProgressBar task="Freezing" progress={freezing} onCancel={cancelFreezing} />}
      {status === 'computing' && <Computing />}
      {status === 'stopped' && (
        <Button className="button quiet" onPress={recompute}>
          Stopped. Resume
        </Button>
      )}
    </footer>
  );
}
