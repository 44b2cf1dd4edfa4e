import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The binary within Electron's package folder, if it is there. Importing the package would start a download. */
export function installedElectron(packageFolder: string): string | null {
  const pointer = join(packageFolder, 'path.txt');
  if (!existsSync(pointer)) return null;
  const binary = join(packageFolder, 'dist', readFileSync(pointer, 'utf8').trim());
  return existsSync(binary) ? binary : null;
}
