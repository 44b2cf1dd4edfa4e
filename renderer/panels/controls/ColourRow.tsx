import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Colour } from '../../../shared/landscape/picture';
import type { World } from '../../../shared/world/world';
import { draft, edit } from '../../store/document';

const hexOf = (colour: Colour): string =>
  `#${colour.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;

function colourFrom(hex: string): Colour {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return [red, green, blue];
}

interface ColourRowProps {
  readonly label: string;
  readonly colour: Colour;
  readonly disabled: boolean;
  readonly write: (world: World, colour: Colour) => World;
}

export function ColourRow({ label, colour, disabled, write }: ColourRowProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const commit = useEffectEvent((hex: string) =>
    edit(`Change the colour of ${label.toLowerCase()}`, (world) => write(world, colourFrom(hex))),
  );
  // React's own event comes with every move in the picker. The browser's comes when it closes.
  useEffect(() => {
    const [element, listening] = [input.current!, new AbortController()];
    element.addEventListener('change', () => commit(element.value), listening);
    return () => listening.abort();
  }, []);
  return (
    <label className="control-row">
      <span>{label}</span>
      <input
        ref={input}
        type="color"
        value={hexOf(colour)}
        disabled={disabled}
        onInput={({ currentTarget: { value } }) => draft((world) => write(world, colourFrom(value)))}
        onBlur={() => draft(null)}
      />
    </label>
  );
}
