// Changes to the species that a project holds itself.
import { isSame } from '../math/isSame';
import { LONGEST_SPECIES_ID, LONGEST_SPECIES_NAME, MOST_SPECIES, type Species } from '../species/species';
import type { Layer } from './layer';
import type { World } from './world';

/** Room for the number that tells namesakes apart. */
const SUFFIX_LETTERS = 5;

/** Adds a species, or replaces the one of its id. */
export function withSpecies(world: World, species: Species): World {
  const index = world.species.findIndex(({ id }) => id === species.id);
  if (index >= 0)
    return isSame(world.species[index], species)
      ? world
      : { ...world, species: world.species.with(index, species) };
  if (world.species.length >= MOST_SPECIES)
    throw new Error(
      `A project holds at most ${MOST_SPECIES} species of its own. Delete or revert one first.`,
    );
  return { ...world, species: [...world.species, species] };
}

export function withoutSpecies(world: World, id: string): World {
  const species = world.species.filter((own) => own.id !== id);
  return species.length === world.species.length ? world : { ...world, species };
}

/** The nearest valid id to any name. */
export function idFrom(name: string): string {
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain.replace(/^[^a-z]+/, '').match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, LONGEST_SPECIES_ID) ?? 'species';
}

function untaken(wanted: string, joiner: string, longest: number, taken: readonly string[]): string {
  const stem = wanted.replace(new RegExp(`${joiner}\\d+$`), '').slice(0, longest - SUFFIX_LETTERS);
  let found = wanted;
  for (let count = 2; taken.includes(found); count++) found = `${stem}${joiner}${count}`;
  return found;
}

/** The species with an id and a name that none of some others has. */
export function apartFrom(others: readonly Species[], species: Species): Species {
  const all = (part: 'id' | 'name'): string[] => others.map((other) => other[part]);
  return {
    ...species,
    id: untaken(species.id, '-', LONGEST_SPECIES_ID, all('id')),
    name: untaken(species.name, ' ', LONGEST_SPECIES_NAME, all('name')),
  };
}

const essenceOf = ({ name, role, form, look, traits }: Species): unknown => [
  name.replace(/ \d+$/, ''),
  role,
  form,
  look,
  traits,
];

/** The one of some species that is a copy of another, though `apartFrom` may have numbered it. */
export const copyAmong = (others: readonly Species[], species: Species): Species | undefined =>
  others.find((other) => isSame(essenceOf(other), essenceOf(species)));

/** Whether part of a layer's parameters names a species: as a `species`, in a list of them, or as a key of their table. */
function names(part: unknown, id: string, isSpecies: boolean): boolean {
  if (typeof part !== 'object' || part === null) return isSpecies && part === id;
  if (Array.isArray(part)) return part.some((item) => names(item, id, isSpecies));
  return Object.entries(part).some(
    ([key, inner]) => (isSpecies && key === id) || (key !== 'points' && names(inner, id, key === 'species')),
  );
}

export const layersUsing = (world: World, id: string): Layer[] =>
  world.layers.filter(({ params }) => names(params, id, false));
