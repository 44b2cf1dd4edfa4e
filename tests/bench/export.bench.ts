// Times the whole export command by the clock, from the start of its process to its end.
import { execFileSync } from 'node:child_process';
import { CLI } from '../support/hosts';
import { FASTSCAPE_MISSING, fastScapeTwentyStepsMs } from './fastscape';
import { inScratchFolder, median, type Bench } from './figure';

const RUNS = 3;

const bench: Bench = (report) =>
  inScratchFolder((cwd) => {
    const run = (...words: string[]) => {
      const started = performance.now();
      execFileSync(process.execPath, [CLI, ...words], { cwd });
      return performance.now() - started;
    };
    const time = (samples: number, ...more: string[]) =>
      median(
        Array.from({ length: RUNS }, () =>
          run('export', 'alpine.fell', 'h.r32', `--resolution=${samples}`, ...more),
        ),
      );

    run('new', 'alpine.fell');
    const peerMs = fastScapeTwentyStepsMs();
    const name = '20 FastScape steps at 1024²';
    const peer =
      peerMs === null ? { name: 'FastScape', missing: FASTSCAPE_MISSING } : { name, value: peerMs };
    const [small, usual, large] = [513, 1025, 2049].map((samples) => time(samples));
    report({ name: 'Alpine’s heights at 513', value: small });
    report({ name: 'Alpine’s heights at 1025', value: usual, peer, target: { least: 3 } });
    report({ name: 'The same on one thread', value: time(1025, '--threads=1'), peer });
    report({ name: 'Alpine’s heights at 2049', value: large });
    report({ name: 'Cost of four times the samples, from 513', value: usual / small, unit: '×', limit: 7 });
    report({ name: 'Cost of four times the samples, from 1025', value: large / usual, unit: '×', limit: 7 });
  });
export default bench;
