// npm run bench -- [--json] [NAME]... runs the benchmarks whose file names hold a NAME, or all. It asserts nothing.
/// <reference types="vite/client" />
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import type { Bench, Figure } from './figure';

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.version}`;
const say = values.json ? console.error : console.log;
const short = (value: number) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

function judged(figure: Figure) {
  const { value, peer, target, limit } = figure;
  const ratio = peer && 'value' in peer ? peer.value / value : undefined;
  const met =
    limit !== undefined ? value <= limit : target && ratio !== undefined ? ratio >= target.least : undefined;
  return { unit: 'ms', ...figure, ratio, met };
}

function lineOf({ name, value, unit, peer, ratio, target, limit, met, note }: ReturnType<typeof judged>) {
  const remarks = [
    peer &&
      ('value' in peer
        ? `${short(ratio!)}× ${peer.name} (${short(peer.value)} ${unit})`
        : `${peer.name} ${peer.missing}`),
    target && `at least ${target.least}×${target.aim ? `, aim ${target.aim}×` : ''}`,
    limit !== undefined && `at most ${limit}`,
    met === false && 'FALLS SHORT',
    note,
  ];
  return `  ${name.padEnd(60)} ${`${short(value)} ${unit}`.padStart(10)}  ${remarks.filter(Boolean).join('; ')}`;
}

const benches = Object.entries(import.meta.glob<Bench>('./*.bench.ts', { import: 'default' }))
  .map(([path, load]) => ({ group: basename(path, '.bench.ts'), load }))
  .filter(({ group }) => positionals.length === 0 || positionals.some((name) => group.includes(name)));
if (benches.length === 0) throw new Error(`No benchmark is called ${positionals.join(' or ')}`);

say(machine);
const figures: object[] = [];
for (const { group, load } of benches) {
  say(group);
  await (
    await load()
  )((figure) => {
    figures.push({ group, ...judged(figure) });
    say(lineOf(judged(figure)));
  });
}
if (values.json) console.log(JSON.stringify({ machine, figures }, null, 2));
