// `fellform export`
import { realpath } from 'node:fs/promises';
import { exportWorld } from '../../main/export/exportWorld';
import { readProject } from '../../main/project/projectFile';
import type { FieldName } from '../../shared/landscape/landscape';
import { applySetting } from './settings';
import { printJson, printLines, printNotes, showProgress } from './terminal';
import { withEngine } from './withEngine';

interface ExportFlags {
  readonly resolution?: number;
  readonly field?: FieldName;
  readonly set?: readonly string[];
  readonly plants?: number;
  readonly threads?: number;
  readonly json?: boolean;
}

export async function runExport(worker: URL, path: string, out: string, flags: ExportFlags): Promise<void> {
  const { resolution, field, set = [], plants: plantBudget, threads, json } = flags;
  const project = await readProject(path);
  if (set.length > 0 && (await realpath(out).catch(() => null)) === (await realpath(path)))
    throw new Error(`Cannot export ${out}: it is the project itself, which --set must not change`);
  const world = set.reduce(applySetting, project.world);
  const report = await withEngine(
    worker,
    (engine, signal) => {
      for (const asset of project.assets.values()) engine.addAsset(asset);
      return exportWorld(engine, world, out, {
        resolution,
        field,
        plantBudget,
        signal,
        onProgress: showProgress,
      });
    },
    threads,
  );
  printNotes(report.notes);
  if (json) printJson(report);
  else printLines(report.files);
}
