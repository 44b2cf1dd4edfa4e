import type { Part } from '../../shared/buildings/parts';
import type { ImportedFile } from '../../shared/world/assets';
import { recipeKey } from '../evaluate/cache';
import type { Engine } from '../evaluate/engine';

export async function loadPart(engine: Engine, { asset, fileName }: ImportedFile): Promise<Part> {
  const file = engine.asset(asset);
  if (!file) throw new Error(`The project does not hold ${fileName}. Import it again`);
  return engine.remember(recipeKey('part', asset, fileName), () =>
    engine.runner.run('importPart', { file, fileName }),
  );
}
