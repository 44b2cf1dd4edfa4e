// How a species competes, and what it makes of each condition.
import { useState, type ReactNode } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { TOLERANCE_AXES, VIGOUR_AXIS, type ToleranceName } from '../../../shared/species/tolerance';
import { traitsSchema } from '../../../shared/species/traits';
import { formatQuantity } from '../../../shared/world/quantity';
import type { World } from '../../../shared/world/world';
import { draft, edit, type Change } from '../../store/document';
import { PointGraph } from '../controls/PointGraph';
import { Section } from '../controls/Section';
import { SchemaRows } from '../DocumentControls';
import { changed, type Editing } from './editing';
import { asPoints, asTolerance, TOLERANCE_RULES } from './toleranceEdits';

export function LifeTab({ species, disabled }: Editing): ReactNode {
  const [name, setName] = useState<ToleranceName>('warmth');
  const { traits } = species;
  const axis = TOLERANCE_AXES[name];
  const write = (world: World, change: object): World =>
    changed(world, species, { traits: { ...traits, ...change } });
  const withCurve =
    (points: [number, number][]): Change =>
    (world) =>
      write(world, { [name]: asTolerance(axis, points) });
  const describe = (point: [number, number]): string => {
    const [[condition, vigour]] = asTolerance(axis, [point]);
    return `At ${formatQuantity(condition, axis.unit)}, vigour ${formatQuantity(vigour, VIGOUR_AXIS.unit)}`;
  };
  return (
    <>
      <Section title="Tolerances">
        <ToggleButtonGroup
          className="tolerance-names"
          aria-label="Condition"
          selectedKeys={[name]}
          disallowEmptySelection
          onSelectionChange={(keys) => setName([...keys][0] as ToleranceName)}
        >
          {Object.entries(TOLERANCE_AXES).map(([id, { label }]) => (
            <ToggleButton key={id} id={id} className="button quiet">
              {label}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
        <div className="tolerance">
          <PointGraph
            label={`Vigour by ${axis.label.toLowerCase()}`}
            points={asPoints(axis, traits[name])}
            rules={TOLERANCE_RULES}
            ends={[formatQuantity(axis.min, axis.unit), formatQuantity(axis.max, axis.unit)]}
            describe={describe}
            disabled={disabled}
            onDraft={(points) => draft(points && withCurve(points))}
            onCommit={(points) => edit(`Change ${species.name}’s tolerance of ${name}`, withCurve(points))}
          />
        </div>
        <p className="help">
          {axis.help} {VIGOUR_AXIS.help}
        </p>
      </Section>
      <Section title="Growth and seed">
        <SchemaRows schema={traitsSchema} values={traits} disabled={disabled} write={write} />
      </Section>
    </>
  );
}
