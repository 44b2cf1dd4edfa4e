#!/usr/bin/env node
import { runProgram } from './cli/program';

// Taken here, since only the entry file keeps its place when the code is bundled.
const home = new URL(/* @vite-ignore */ '.', import.meta.url);
const worker = new URL(/* @vite-ignore */ './worker.mjs', import.meta.url);

await runProgram({ home, worker });
