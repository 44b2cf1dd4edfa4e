// What the forest tools paint, place and sample.
import type { ReactNode } from 'react';
import { BIOME_LABELS, type BiomeName } from '../../../shared/species/biomes';
import type { NumberControl } from '../../../shared/world/controls';
import { PATCH_RADII } from '../../../shared/brushes/patch';
import { seedKey, type Seed } from '../../../shared/brushes/tending';
import { committedWorld, useDocument } from '../../store/document';
import { useForestChoices } from '../../store/forestChoices';
import '../../styles/forest.css';
import { patchesIn, seedIn } from '../../tools/brushes/forestStroke';
import { Choice } from '../controls/Choice';
import { SpeciesPicker } from '../studio/SpeciesPicker';
import { Labelled, Setting } from './Setting';

const SAMPLE_SIZE: NumberControl = {
  type: 'number',
  label: 'Sample size',
  help: 'Width of the circle whose plants are measured. A wider one gives steadier statistics.',
  unit: 'm',
  min: 2 * PATCH_RADII[0],
  max: 2 * PATCH_RADII[1],
  default: 100,
};

const set = useForestChoices.setState;

export function SeedOptions(): ReactNode {
  const { seed: chosen, anyway, heroSpecies } = useForestChoices();
  const world = useDocument(committedWorld)!;
  const seed = seedIn(world, chosen);
  const species = seed && 'species' in seed ? seed.species : null;
  const seeds: [Seed | null, string][] = [
    [null, 'Layer’s biome'],
    [{ species: species ?? heroSpecies }, 'One species'],
    ...Object.entries(BIOME_LABELS).map(([biome, label]): [Seed, string] => [
      { biome: biome as BiomeName },
      label,
    ]),
    ...patchesIn(world).map(({ name }): [Seed, string] => [{ patch: name }, name]),
  ];
  const keyOf = (each?: Seed | null): string => (each ? seedKey(each) : '');
  return (
    <span className="seed-options">
      <Choice
        label="What to paint"
        value={keyOf(seed)}
        options={seeds.map(([each, label]) => [keyOf(each), label])}
        onChange={(key) => set({ seed: seeds.find(([each]) => keyOf(each) === key)![0] })}
      />
      {species && (
        <SpeciesPicker
          label="Species to paint"
          value={species}
          roles={['plant']}
          onChange={(id) => set({ seed: { species: id } })}
        />
      )}
      <Labelled
        name="Anyway"
        help="Grows it however steep, cold or dry the ground is. Holding Shift does the same."
      >
        <input
          type="checkbox"
          aria-label="Grow anyway"
          checked={anyway}
          onChange={({ target }) => set({ anyway: target.checked })}
        />
      </Labelled>
    </span>
  );
}

export function HeroOptions(): ReactNode {
  const species = useForestChoices(({ heroSpecies }) => heroSpecies);
  return (
    <div>
      <SpeciesPicker
        label="Species to place"
        value={species}
        onChange={(heroSpecies) => set({ heroSpecies })}
      />
    </div>
  );
}

export function SampleOptions(): ReactNode {
  const radius = useForestChoices(({ sampleRadius }) => sampleRadius);
  return (
    <div>
      <Setting
        name="Size"
        control={SAMPLE_SIZE}
        value={2 * radius}
        set={(size) => set({ sampleRadius: size / 2 })}
      />
    </div>
  );
}
