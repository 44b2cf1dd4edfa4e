import type { Forest } from '../../shared/landscape/forest';
import type { Landscape } from '../../shared/landscape/landscape';
import type { FOREST_REQUESTS } from '../../shared/protocol/forest';
import type { Handlers } from '../../shared/protocol/server';
import { catalogueOf } from '../../shared/species/species';
import { builtInSpecies } from '../plants/builtInSpecies';
import { whyNothingGrows } from '../plants/whyNothingGrows';
import type { Presenter } from './presenter';
import type { SessionParts } from './sessionParts';

export function forestHandlers(
  { engine }: SessionParts,
  presenter: Presenter,
): Pick<Handlers, keyof typeof FOREST_REQUESTS> {
  const shown = (layerId: string): { landscape: Landscape; forest: Forest } | null => {
    const { landscape } = presenter;
    const forest = landscape?.parts.forests?.find((each) => each.layerId === layerId);
    return landscape && forest ? { landscape, forest } : null;
  };
  return {
    census(layerId) {
      const input = shown(layerId);
      return input && engine.runner.run('takeCensus', input, { background: true });
    },
    whyNothingGrows({ layerId, sown, ...question }) {
      const input = shown(layerId);
      return (
        input &&
        whyNothingGrows(
          input.landscape,
          input.forest,
          question,
          catalogueOf(builtInSpecies(), [...input.forest.species, ...(sown ? [sown] : [])]),
        )
      );
    },
    samplePatch(disc) {
      const { landscape } = presenter;
      return landscape && engine.runner.run('samplePatch', { landscape, disc });
    },
  };
}
