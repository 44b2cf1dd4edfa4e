// A Particles layer's preset, its colours and its image.
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { isSame } from '../../../shared/math/isSame';
import type { Layer, ParamsOf } from '../../../shared/world/layer';
import { PARTICLE_PRESETS, PRESET_NAMES, type PresetName } from '../../../shared/world/particlePresets';
import { withParams } from '../../../shared/world/stack';
import { attempt } from '../../commands/command';
import { chooseSprite, settingsOf } from '../../commands/swarms';
import { edit } from '../../store/document';
import { Choice } from '../controls/Choice';
import { ColourRow } from '../controls/ColourRow';

const COLOURS = [
  ['colour', 'Colour at birth'],
  ['endColour', 'Colour at death'],
] as const;
const OWN = 'own';

const presetOf = (params: ParamsOf<'particles'>): PresetName | undefined =>
  PRESET_NAMES.find((name) => isSame({ ...params, ...settingsOf(name) }, params));

export function ParticleRows({ layer }: { layer: Layer }): ReactNode {
  if (layer.kind !== 'particles') return null;
  const { params, locked } = layer;
  const preset = presetOf(params);
  const apply = (name: PresetName): void =>
    edit(`Make ${layer.name} ${PARTICLE_PRESETS[name].label.toLowerCase()}`, (world) =>
      withParams(world, layer, settingsOf(name)),
    );
  return (
    <>
      <label className="control-row">
        <span>Preset</span>
        <Choice
          label="Preset"
          value={preset ?? OWN}
          options={[
            ...(preset ? [] : [[OWN, 'Your own'] as const]),
            ...PRESET_NAMES.map((name) => [name, PARTICLE_PRESETS[name].label] as const),
          ]}
          disabled={locked}
          onChange={(name) => apply(name as PresetName)}
        />
      </label>
      {COLOURS.map(([name, label]) => (
        <ColourRow
          key={name}
          label={label}
          colour={params[name]}
          disabled={locked}
          write={(world, colour) => withParams(world, layer, { [name]: colour })}
        />
      ))}
      <Button className="button" isDisabled={locked} onPress={() => attempt(() => chooseSprite(layer))}>
        {params.shape === 'image' && params.picture
          ? `Replace ${params.picture.fileName}…`
          : 'Use your own image…'}
      </Button>
    </>
  );
}
