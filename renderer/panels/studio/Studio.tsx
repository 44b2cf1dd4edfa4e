import { useState, type ComponentType, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { Species } from '../../../shared/species/species';
import { currentWorld, useDocument } from '../../store/document';
import { useBuiltInSpecies, useLibrary } from '../../store/species';
import { pickSpecies, useStudio } from '../../store/studio';
import '../../styles/studio.css';
import { DialogFrame } from '../dialogs/DialogFrame';
import type { Editing } from './editing';
import { FormTab } from './FormTab';
import { LifeTab } from './LifeTab';
import { LookTab } from './LookTab';
import { Preview } from './Preview';
import { RulesTab } from './RulesTab';
import { NewSpeciesMenu, SpeciesButtons, SpeciesHeading } from './SpeciesActions';
import { SpeciesShelves } from './SpeciesShelves';

const isGrown = ({ form }: Species): boolean => form.model === 'grammar' || form.model === 'particles';

const TABS: Record<
  string,
  { readonly Panel: ComponentType<Editing>; readonly suits: (species: Species) => boolean }
> = {
  Form: { Panel: FormTab, suits: () => true },
  Rules: { Panel: RulesTab, suits: isGrown },
  Look: { Panel: LookTab, suits: isGrown },
  Life: { Panel: LifeTab, suits: ({ role }) => role === 'plant' },
};

/** The species that is picked, as a drag or the typing has it. If that has gone, another takes its place. */
function usePicked(): Editing | null {
  const { from, id } = useStudio(({ pick }) => pick);
  const isIt = (species: Species): boolean => species.id === id;
  const kept = useLibrary(({ species }) => (from === 'library' ? species.find(isIt) : undefined));
  const own = useDocument((document) => currentWorld(document)?.species.find(isIt));
  const builtIn = useBuiltInSpecies(({ all }) => all.find(isIt) ?? all.at(0));
  const species = kept ?? own ?? builtIn;
  return species ? { species, disabled: species === kept } : null;
}

export function Studio({ onClose }: { onClose: () => void }): ReactNode {
  const editing = usePicked();
  const faults = useLibrary((library) => library.faults);
  const [wantedTab, setTab] = useState('Form');
  if (!editing) return null;
  const { species, disabled } = editing;
  const tabs = Object.entries(TABS).filter(([, { suits }]) => suits(species));
  const tab = tabs.some(([name]) => name === wantedTab) ? wantedTab : 'Form';
  return (
    <DialogFrame title="Plant studio" width={1500} isSticky onClose={onClose}>
      <div className="studio" data-tab={tab}>
        <div className="studio-shelves">
          <SpeciesShelves
            chosen={{ from: disabled ? 'library' : 'project', id: species.id }}
            shows={() => true}
            followsFocus
            onChoose={({ id }, from) => pickSpecies(id, from)}
          />
          {faults.map((fault) => (
            <p key={fault} className="error-box warning">
              {fault}
            </p>
          ))}
          <NewSpeciesMenu />
        </div>
        <Preview species={species} />
        <div className="studio-settings">
          <SpeciesHeading {...editing} />
          <Tabs selectedKey={tab} onSelectionChange={(key) => setTab(String(key))}>
            <TabList aria-label="Parts of the species">
              {tabs.map(([name]) => (
                <Tab key={name} id={name} className="button quiet">
                  {name}
                </Tab>
              ))}
            </TabList>
            {tabs.map(([name, { Panel }]) => (
              <TabPanel key={name} id={name}>
                <Panel {...editing} />
              </TabPanel>
            ))}
          </Tabs>
          <SpeciesButtons {...editing} onClose={onClose} />
        </div>
      </div>
    </DialogFrame>
  );
}
