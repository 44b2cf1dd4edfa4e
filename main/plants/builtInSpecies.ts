// The species in `resources/species`. Each has a folder named by its id: `species.json`, with its grammars in
// `plant.txt` and `twig.txt`, and its traits in `traits.json`.
import { speciesSchema, type Species } from '../../shared/species/species';

const FOLDER = '../../resources/species/';
const FILES = import.meta.glob('../../resources/species/*/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function readSpecies(id: string): Species {
  const file = (name: string): string | undefined => FILES[`${FOLDER}${id}/${name}`];
  const { form, look, ...rest } = JSON.parse(file('species.json')!) as Partial<Species>;
  const grammar = file('plant.txt');
  return speciesSchema.parse({
    id,
    ...rest,
    form: grammar === undefined ? form : { model: 'grammar', grammar },
    look: { ...look, twig: file('twig.txt') },
    traits: JSON.parse(file('traits.json') ?? '{}') as unknown,
  });
}

let known: readonly Species[] | undefined;

export function builtInSpecies(): readonly Species[] {
  return (known ??= Object.keys(FILES)
    .filter((path) => path.endsWith('/species.json'))
    .map((path) => readSpecies(path.slice(FOLDER.length).split('/')[0])));
}
