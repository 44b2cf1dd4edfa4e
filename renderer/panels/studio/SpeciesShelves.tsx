// Species as tiles to choose from: the project's, the library's and the built-in ones.
import { useEffect, type ReactNode } from 'react';
import { Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components';
import type { Species } from '../../../shared/species/species';
import { attempt } from '../../commands/command';
import { loadLibrary, useBuiltInSpecies, useLibrary, useOwnSpecies } from '../../store/species';
import type { SpeciesPick } from '../../store/studio';
import { SpeciesThumbnail } from './SpeciesThumbnail';

interface Shelf {
  readonly title: string;
  readonly from: SpeciesPick['from'];
  readonly species: readonly Species[];
}

interface ShelvesProps {
  readonly chosen: SpeciesPick | null;
  readonly shows: (species: Species, from: SpeciesPick['from']) => boolean;
  /** The arrow keys choose, and do not only move the focus. */
  readonly followsFocus?: boolean;
  readonly onChoose: (species: Species, from: SpeciesPick['from']) => void;
}

const keyOf = ({ from, id }: SpeciesPick): string => `${from}-${id}`;

/** A built-in species keeps its place when the project changes it, so that the shelves stay still under an edit. */
function useShelves(): Shelf[] {
  const [own, library] = [useOwnSpecies(), useLibrary(({ species }) => species)];
  const builtIn = useBuiltInSpecies(({ all }) => all);
  const added = own.filter(({ id }) => builtIn.every((other) => other.id !== id));
  const asChanged = builtIn.map((species) => own.find(({ id }) => id === species.id) ?? species);
  const isPlant = ({ role }: Species): boolean => role === 'plant';
  return [
    { title: 'This project', from: 'project', species: added },
    { title: 'My library', from: 'library', species: library },
    { title: 'Built-in plants', from: 'project', species: asChanged.filter(isPlant) },
    { title: 'Built-in rocks and logs', from: 'project', species: asChanged.filter((one) => !isPlant(one)) },
  ];
}

export function SpeciesShelves({ chosen, shows, followsFocus, onChoose }: ShelvesProps): ReactNode {
  useEffect(() => attempt(loadLibrary), []);
  const own = useOwnSpecies();
  const shelves = useShelves()
    .map((shelf) => ({ ...shelf, species: shelf.species.filter((one) => shows(one, shelf.from)) }))
    .filter(({ species }) => species.length > 0);

  const choose = (key: unknown): void => {
    for (const { from, species } of shelves)
      for (const one of species) if (keyOf({ from, id: one.id }) === key) onChoose(one, from);
  };
  const chosenKeys = chosen ? [keyOf(chosen)] : [];
  return (
    <ListBox
      className="species-shelves"
      aria-label="Species"
      layout="grid"
      autoFocus
      selectionMode="single"
      selectionBehavior={followsFocus ? 'replace' : 'toggle'}
      escapeKeyBehavior="none"
      selectedKeys={chosenKeys}
      onSelectionChange={(keys) => choose(Array.from(keys)[0] ?? chosenKeys[0])}
      renderEmptyState={() => <p className="empty">No species to choose from.</p>}
    >
      {shelves.map(({ title, from, species }) => (
        <ListBoxSection key={title} id={title}>
          <Header>{title}</Header>
          {species.map((one) => (
            <ListBoxItem key={one.id} id={keyOf({ from, id: one.id })} textValue={one.name}>
              <SpeciesThumbnail species={one} />
              <span title={one.name}>{one.name}</span>
              {title.startsWith('Built-in') && own.includes(one) && <small>edited</small>}
            </ListBoxItem>
          ))}
        </ListBoxSection>
      ))}
    </ListBox>
  );
}
