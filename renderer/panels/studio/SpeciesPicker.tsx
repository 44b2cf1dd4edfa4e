import { ChevronDown, Pencil, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import type { Role, Species } from '../../../shared/species/species';
import { orSayWhy } from '../../store/notices';
import { adopt, useCatalogue } from '../../store/species';
import { openStudio, type SpeciesPick } from '../../store/studio';
import { IconButton } from '../controls/IconButton';
import { SpeciesShelves } from './SpeciesShelves';
import { SpeciesThumbnail } from './SpeciesThumbnail';

interface SpeciesPickerProps {
  readonly label: string;
  /** With null it is a button that adds one, and shows its label. */
  readonly value: string | null;
  /** By default, all. */
  readonly roles?: readonly Role[];
  /** The ids that are not offered. */
  readonly except?: readonly string[];
  readonly disabled?: boolean;
  /** A species from the library has been copied into the project by now. */
  readonly onChange: (id: string) => void;
}

/** Chooses one species by its picture. */
export function SpeciesPicker(props: SpeciesPickerProps): ReactNode {
  const { label, value, roles, except, disabled, onChange } = props;
  const [isOpen, setOpen] = useState(false);
  const chosen = useCatalogue().find(({ id }) => id === value);
  const name = chosen?.name ?? `${value} (missing)`;

  const shows = ({ id, role }: Species, from: SpeciesPick['from']): boolean =>
    (roles?.includes(role) ?? true) && (from === 'library' || !except?.includes(id));
  const choose = (species: Species, from: SpeciesPick['from']): void => {
    setOpen(false);
    orSayWhy(() => {
      const id = from === 'library' ? adopt(species) : species.id;
      if (id !== value && !except?.includes(id)) onChange(id);
    });
  };
  const goToStudio = (): void => {
    setOpen(false);
    openStudio(chosen?.id);
  };

  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      {value === null ? (
        <Button aria-haspopup="dialog" className="button" isDisabled={disabled}>
          <Plus aria-hidden />
          {label}
        </Button>
      ) : (
        <Button
          aria-haspopup="dialog"
          className="button species-picker"
          aria-label={`${label}: ${name}`}
          isDisabled={disabled}
        >
          {chosen && <SpeciesThumbnail species={chosen} />}
          <span>{name}</span>
          <ChevronDown aria-hidden />
        </Button>
      )}
      <Popover className="popover species-popover" placement="bottom start" offset={4}>
        <Dialog aria-label={label}>
          <SpeciesShelves
            chosen={chosen ? { from: 'project', id: chosen.id } : null}
            shows={shows}
            onChoose={choose}
          />
          <Button className="button quiet" onPress={goToStudio}>
            <Pencil aria-hidden />
            Plant studio…
          </Button>
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

/** For a row that stands for a species. */
export function StudioButton({ species }: { species: Species }): ReactNode {
  return (
    <IconButton
      icon={Pencil}
      label={`Open ${species.name} in the plant studio`}
      onPress={() => openStudio(species.id)}
    />
  );
}
