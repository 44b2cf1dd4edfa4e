import { useEffect, useState } from 'react';
import type { PlantPictures } from '../../../shared/landscape/plantModel';
import { messageOf } from '../../../shared/protocol/errors';
import type { Specimen } from '../../../shared/protocol/studio';
import type { Species } from '../../../shared/species/species';
import type { Exhibit } from '../../scene/turntable/turntable';
import { engine } from '../../store/connection';
import { latestOnly } from '../../store/latest';

interface Order {
  readonly species: Species;
  readonly age: number;
  readonly variant: number;
}

interface Grown {
  readonly order: Order | null;
  /** The last that could be grown. */
  readonly exhibit: Exhibit | null;
  readonly error: string | null;
}

/** Keeps the answer to the last recipe. */
function lastOf<T>(): (recipe: unknown, make: () => Promise<T>) => Promise<T> {
  let last: { recipe: string; made: T } | null = null;
  return async (parts, make) => {
    const recipe = JSON.stringify(parts);
    if (last?.recipe !== recipe) last = { recipe, made: await make() };
    return last.made;
  };
}

function exhibitor(): (order: Order) => Promise<Exhibit> {
  const [picturesFor, grownFor] = [lastOf<PlantPictures>(), lastOf<Specimen>()];
  return async ({ species, age, variant }) => {
    const { id, role, form, look, traits } = species;
    const shapeAt = (own: number): Promise<Specimen> =>
      engine.request('speciesShape', { species, age: own, variant });
    const [pictures, grown, younger] = await Promise.all([
      picturesFor([look, { ...form, sliders: null }], () => engine.request('speciesPictures', species)),
      grownFor([id, role, form, look, variant], () => shapeAt(1)),
      age === 1 ? null : shapeAt(age),
    ]);
    const specimen = younger ?? grown;
    // A form's lengths are its own. The species' height is what makes them metres.
    const height = (traits.height * specimen.height) / grown.height;
    const room = {
      height: Math.max(height, traits.height),
      radius: Math.max(specimen.radius * height, grown.radius * traits.height),
    };
    return { specimen, pictures, height, room };
  };
}

/** Grows a species as it changes, as fast as the engine can follow. */
export function useExhibit(
  species: Species,
  age: number,
  variant: number,
): Omit<Grown, 'order'> & { isBusy: boolean } {
  const [{ order, ...grown }, setGrown] = useState<Grown>({ order: null, exhibit: null, error: null });
  const [grow] = useState(() => {
    const exhibitOf = exhibitor();
    return latestOnly((wanted: Order) =>
      exhibitOf(wanted).then(
        (exhibit) => setGrown({ order: wanted, exhibit, error: null }),
        (error: unknown) => setGrown(({ exhibit }) => ({ order: wanted, exhibit, error: messageOf(error) })),
      ),
    );
  });
  useEffect(() => grow({ species, age, variant }), [grow, species, age, variant]);
  return { ...grown, isBusy: order?.species !== species || order.age !== age || order.variant !== variant };
}
