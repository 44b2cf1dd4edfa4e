// The turntable, and the age and variant of the plant on it.
import { Dices, Pause, Play, RotateCw } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { SHAPE_AGES, SHAPES_PER_SPECIES } from '../../../shared/landscape/plantModel';
import { yearsAt } from '../../../shared/species/growth';
import type { Species } from '../../../shared/species/species';
import { formatLength } from '../../../shared/world/quantity';
import { Turntable, type Exhibit } from '../../scene/turntable/turntable';
import { IconButton } from '../controls/IconButton';
import { useExhibit } from './useExhibit';

const AGES = [0.03, SHAPE_AGES.at(-1)!] as const;
const PLAY_SECONDS = 8;
const PLAY_STEP_MS = 40;
/** The first shape that a forest uses at full height. */
const FIRST_VARIANT = 2;
const KEY_DRAGS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-30, 0],
  ArrowRight: [30, 0],
  ArrowUp: [0, 15],
  ArrowDown: [0, -15],
};
const COUNT = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

function Stage({ exhibit, name }: { exhibit: Exhibit | null; name: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [table, setTable] = useState<Turntable | null>();
  const [isTurning, setTurning] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches);
  useEffect(() => {
    try {
      const made = new Turntable(canvas.current!);
      setTable(made);
      return () => made.dispose();
    } catch {
      return setTable(null);
    }
  }, []);
  useEffect(() => (exhibit ? table?.show(exhibit) : undefined), [table, exhibit]);
  useEffect(() => table?.setTurning(isTurning), [table, isTurning]);

  const steer = (event: KeyboardEvent): void => {
    const drag = KEY_DRAGS[event.key];
    if (drag) table?.drag(...drag);
    else if (['+', '=', '-'].includes(event.key)) table?.zoomBy(event.key === '-' ? 1.2 : 1 / 1.2);
  };
  return (
    <>
      <canvas
        ref={canvas}
        role="application"
        tabIndex={0}
        aria-label={`${name} beside a person. Arrows turn it, and + and − zoom.`}
        onKeyDown={steer}
        onPointerDown={({ currentTarget, pointerId }) => {
          currentTarget.setPointerCapture(pointerId);
          setTurning(false);
        }}
        onPointerMove={({ buttons, movementX, movementY }) =>
          buttons > 0 && table?.drag(movementX, movementY)
        }
        onWheel={({ deltaY }) => table?.zoomBy(1.0015 ** deltaY)}
      />
      {table === null && <p className="empty">The preview needs WebGL, which this window cannot have.</p>}
      <IconButton
        icon={RotateCw}
        label="Keep turning"
        pressed={isTurning}
        onPress={() => setTurning(!isTurning)}
      />
    </>
  );
}

export function Preview({ species }: { species: Species }): ReactNode {
  const [wantedAge, setAge] = useState(1);
  const [variant, setVariant] = useState(FIRST_VARIANT);
  const [isPlaying, setPlaying] = useState(false);
  const grows = species.form.model === 'grammar' || species.form.model === 'particles';
  const age = grows ? wantedAge : 1;
  const { exhibit, error, isBusy } = useExhibit(species, age, variant);

  useEffect(() => {
    if (!isPlaying) return undefined;
    const began = performance.now();
    const timer = setInterval(() => {
      const share = Math.min(1, (performance.now() - began) / 1000 / PLAY_SECONDS);
      setAge(Number((AGES[0] + share * (AGES[1] - AGES[0])).toFixed(2)));
      if (share === 1) setPlaying(false);
    }, PLAY_STEP_MS);
    return () => clearInterval(timer);
  }, [isPlaying]);

  const years = Math.max(1, Math.round(yearsAt(species.traits, age)));
  const ageText = `${years} ${years === 1 ? 'year' : 'years'}`;
  const { wood, foliage } = exhibit?.specimen.mesh ?? {};
  return (
    <div className="studio-preview">
      <div className="turntable" aria-busy={isBusy}>
        <Stage exhibit={exhibit} name={species.name} />
        {exhibit && wood && foliage && (
          <small className="specimen-facts">
            {formatLength(Number(exhibit.height.toPrecision(2)))} tall ·{' '}
            {COUNT.format((wood.indices.length + foliage.indices.length) / 3)} triangles
          </small>
        )}
        {error && (
          <p className="error-box" role="alert">
            {error}
          </p>
        )}
      </div>
      <div className="age-bar">
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? 'Pause the growth' : 'Play the growth'}
          disabled={!grows}
          onPress={() => setPlaying(!isPlaying)}
        />
        <input
          type="range"
          aria-label="Age"
          aria-valuetext={ageText}
          min={AGES[0]}
          max={AGES[1]}
          step={0.01}
          value={age}
          disabled={!grows}
          onChange={({ target }) => {
            setPlaying(false);
            setAge(target.valueAsNumber);
          }}
        />
        <span>{grows && ageText}</span>
        <IconButton
          icon={Dices}
          label="Another variant"
          disabled={species.form.model === 'mesh'}
          onPress={() => setVariant((variant + 1) % SHAPES_PER_SPECIES)}
        />
      </div>
    </div>
  );
}
