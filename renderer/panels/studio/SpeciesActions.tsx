// The studio's buttons that make, keep and use a species.
import { ChevronDown, Copy, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { LONGEST_SPECIES_NAME, type Species } from '../../../shared/species/species';
import { attempt } from '../../commands/command';
import * as species from '../../commands/species';
import { edit } from '../../store/document';
import { adopt, useBuiltInSpecies, useLibrary, useOwnSpecies } from '../../store/species';
import { pickSpecies } from '../../store/studio';
import { IconButton } from '../controls/IconButton';
import { changed, type Editing } from './editing';

const NEW_SPECIES: Record<string, () => unknown> = {
  'Plant from a grammar': () => species.newSpecies('grammar'),
  'Tuft or shrub from particles': () => species.newSpecies('particles'),
  Rock: () => species.newSpecies('rock'),
  Log: () => species.newSpecies('log'),
  'Import a GLB as a plant…': () => species.importSpecies('plant'),
  'Import a GLB as a rock…': () => species.importSpecies('rock'),
};

export function NewSpeciesMenu(): ReactNode {
  return (
    <MenuTrigger>
      <Button className="button">
        New or import
        <ChevronDown aria-hidden />
      </Button>
      <Popover className="popover" placement="top start">
        <Menu className="menu">
          {Object.entries(NEW_SPECIES).map(([label, run]) => (
            <MenuItem key={label} className="menu-item" textValue={label} onAction={() => attempt(run)}>
              <span className="tick" />
              {label}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}

function rename(one: Species, input: HTMLInputElement): void {
  const name = input.value.trim();
  if (name === '' || name === one.name) input.value = one.name;
  else attempt(() => edit(`Rename ${one.name}`, (world) => changed(world, one, { name })));
}

export function SpeciesHeading({ species: one, disabled }: Editing): ReactNode {
  const isBuiltIn = useBuiltInSpecies(({ all }) => all.some(({ id }) => id === one.id));
  const isOwn = useOwnSpecies().some(({ id }) => id === one.id);
  const on = (action: (it: Species) => unknown) => (): void => attempt(() => action(one));
  return (
    <header>
      <input
        key={`${one.id} ${one.name}`}
        aria-label="Species name"
        defaultValue={one.name}
        maxLength={LONGEST_SPECIES_NAME}
        readOnly={disabled}
        onBlur={({ target }) => rename(one, target)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && rename(one, currentTarget)}
      />
      {disabled ? (
        <MenuTrigger>
          <IconButton icon={Trash2} label="Remove from the library" />
          <Popover className="popover" placement="bottom end">
            <Menu className="menu" onAction={on(species.removeFromLibrary)}>
              <MenuItem className="menu-item" textValue="Remove it for good">
                <span className="tick" />
                Remove it for good
              </MenuItem>
            </Menu>
          </Popover>
        </MenuTrigger>
      ) : (
        <>
          <IconButton icon={Copy} label="Duplicate" onPress={on(species.duplicateSpecies)} />
          {isBuiltIn ? (
            <IconButton
              icon={RotateCcw}
              label="Revert to the built-in species"
              disabled={!isOwn}
              onPress={on(species.revertSpecies)}
            />
          ) : (
            <IconButton icon={Trash2} label="Delete from the project" onPress={on(species.deleteSpecies)} />
          )}
        </>
      )}
    </header>
  );
}

export function SpeciesButtons({
  species: one,
  disabled,
  onClose,
}: Editing & { onClose: () => void }): ReactNode {
  const isKept = useLibrary((library) => library.species.some(({ id }) => id === one.id));
  const button = (label: string, action: (it: Species) => unknown, leaves = false): ReactNode => (
    <Button
      className="button"
      onPress={() =>
        attempt(async () => {
          await action(one);
          if (leaves) onClose();
        })
      }
    >
      {label}
    </Button>
  );
  if (disabled)
    return <footer>{button('Copy to this project to edit or use it', () => pickSpecies(adopt(one)))}</footer>;
  return (
    <footer>
      {button(isKept ? 'Replace in library' : 'Save to library', species.saveToLibrary)}
      <span className="spacer" />
      {one.role === 'plant' && button('Add to forest', species.growInForest, true)}
      {one.role === 'plant'
        ? button('Paint', species.paintWith, true)
        : button('Scatter it', species.scatterSpecies, true)}
    </footer>
  );
}
