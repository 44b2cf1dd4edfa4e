// An Ecosystem layer's succession, and the species that take part in it.
import { useEffect, useState, type ReactNode } from 'react';
import type { Census } from '../../../shared/protocol/forest';
import { MOST_SPECIES } from '../../../shared/species/species';
import { chosenSpecies, listedSpecies } from '../../../shared/world/kinds/ecosystem';
import type { Layer } from '../../../shared/world/layer';
import { withSpeciesSwitched } from '../../../shared/world/sowing';
import { engine } from '../../store/connection';
import { edit } from '../../store/document';
import { reportError } from '../../store/notices';
import { useResults } from '../../store/results';
import { useCatalogue } from '../../store/species';
import '../../styles/forest.css';
import { Section } from '../controls/Section';
import { SpeciesPicker, StudioButton } from '../studio/SpeciesPicker';
import { colourAt, countIn, SuccessionChart } from './SuccessionChart';

const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

/** The last that was taken of a layer. It is taken again whenever the engine comes to rest. */
function useCensus(layerId: string): Census | null {
  const key = useResults(({ status, forest }) => (status === 'done' ? forest?.key : undefined));
  const [taken, setTaken] = useState<{ layerId: string; census: Census | null }>();
  useEffect(() => {
    let isWanted = true;
    if (key)
      engine
        .request('census', layerId)
        .then((census) => isWanted && setTaken({ layerId, census }), reportError);
    return () => void (isWanted = false);
  }, [layerId, key]);
  return taken?.layerId === layerId ? taken.census : null;
}

export function EcosystemRows({ layer }: { layer: Layer }): ReactNode {
  const [catalogue, census] = [useCatalogue(), useCensus(layer.id)];
  if (layer.kind !== 'ecosystem') return null;
  const { params } = layer;
  const [listed, chosen] = [listedSpecies(params), chosenSpecies(params)];
  const counted = census?.species.map(({ id }) => id) ?? [];
  const nameOf = (id: string): string =>
    catalogue.find((species) => species.id === id)?.name ?? `${id} (missing)`;
  const turn = (id: string, isOn: boolean): void =>
    edit(`${isOn ? 'Grow' : 'Keep out'} ${nameOf(id)}`, (world) =>
      withSpeciesSwitched(world, layer.id, id, isOn),
    );
  return (
    <Section title="Species and succession">
      {census && census.hectares > 0 ? (
        <>
          <p className="census" role="status">
            <strong>{WHOLE.format(census.stemsPerHectare)}</strong> stems per hectare, on{' '}
            {WHOLE.format(Math.ceil(census.hectares))} ha
          </p>
          <SuccessionChart census={census} year={params.age} />
        </>
      ) : (
        <p className="help">
          {census ? 'Nothing grows yet. Paint some forest, or raise Wild forest.' : 'Counting…'}
        </p>
      )}
      {[...new Set([...listed, ...counted])].map((id) => {
        const [species, index] = [catalogue.find((each) => each.id === id), counted.indexOf(id)];
        return (
          <div key={id} className="species-row">
            <label>
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                disabled={layer.locked}
                onChange={({ target }) => turn(id, target.checked)}
              />
              <span>{nameOf(id)}</span>
            </label>
            {census && index >= 0 && (
              <small>
                {WHOLE.format(countIn(census, census.species[index].perHectare, params.age))} / ha
                <i style={{ background: colourAt(index) }} />
              </small>
            )}
            {species && <StudioButton species={species} />}
          </div>
        );
      })}
      <SpeciesPicker
        label="Add a species"
        value={null}
        roles={['plant']}
        except={listed}
        disabled={layer.locked || Object.keys(params.species).length >= MOST_SPECIES}
        onChange={(id) => turn(id, true)}
      />
    </Section>
  );
}
