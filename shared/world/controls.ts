// A parameter is declared once. Its validation, inspector row, `--set` flag and reference entry all come from here.
import { z } from 'zod';
import { formatQuantity, parseQuantity, type Unit } from './quantity';

interface Described {
  readonly label: string;
  readonly help: string;
  /** Folded away in the inspector. */
  readonly advanced?: boolean;
  /** Whether it has any effect, given its siblings' values. The inspector leaves it out while it has none. */
  readonly matters?: (siblings: Readonly<Record<string, unknown>>) => boolean;
}

export interface NumberControl extends Described {
  readonly type: 'number';
  readonly unit: Unit;
  readonly min: number;
  readonly max: number;
  readonly default: number;
  /** What a drag across the inspector covers, where that is less than the whole range. */
  readonly usual?: readonly [number, number];
  readonly integer?: boolean;
  /** Zero stands for a value that suits the world, or for no limit. It is shown, and can be typed, as this word. */
  readonly zeroMeans?: 'Auto' | 'None';
}

export interface ToggleControl extends Described {
  readonly type: 'toggle';
  readonly default: boolean;
}

export interface ChoiceControl<T extends string = string> extends Described {
  readonly type: 'choice';
  readonly options: Readonly<Record<T, string>>;
  readonly default: NoInfer<T>;
}

export type Control = NumberControl | ToggleControl | ChoiceControl;
export type ControlValue = Control['default'];

const controls = new WeakMap<object, Control>();

function described<S extends z.ZodType>(schema: S, control: Control): S {
  controls.set(schema, control);
  return schema;
}

export function number(control: Omit<NumberControl, 'type'>): z.ZodDefault<z.ZodNumber> {
  const bounded = (control.integer ? z.number().int() : z.number()).min(control.min).max(control.max);
  return described(bounded.default(control.default), { type: 'number', ...control });
}

/** A number on one line, for kinds that have many. A drag covers no more than `usualMost` either side of zero. */
export function amount(
  label: string,
  unit: Unit,
  [min, max, usualMost]: readonly [number, number, number],
  value: number,
  help: string,
  more: Partial<NumberControl> = {},
): z.ZodDefault<z.ZodNumber> {
  const usual = [Math.max(min, -usualMost), usualMost] as const;
  return number({ label, unit, min, max, usual, default: value, help, ...more });
}

/** A height above the world's datum. */
export function altitude(control: Described & { default: number }): z.ZodDefault<z.ZodNumber> {
  return number({ unit: 'm', min: -30_000, max: 30_000, usual: [0, 4000], ...control });
}

/** A share from 0 to 1, shown as a percentage. */
export function share(control: Described & { default: number }): z.ZodDefault<z.ZodNumber> {
  return number({ unit: '%', min: 0, max: 1, ...control });
}

/** A whole number that picks one of many random patterns. */
export function variation(control: Omit<Described, 'label'>): z.ZodDefault<z.ZodNumber> {
  return number({
    label: 'Variation',
    unit: '',
    min: 0,
    max: 9999,
    usual: [0, 50],
    integer: true,
    default: 0,
    ...control,
  });
}

export function toggle(control: Omit<ToggleControl, 'type'>): z.ZodDefault<z.ZodBoolean> {
  return described(z.boolean().default(control.default), { type: 'toggle', ...control });
}

export function choice<const T extends string>(
  control: Omit<ChoiceControl<T>, 'type'>,
): z.ZodDefault<z.ZodType<T, T>> {
  const names = Object.keys(control.options) as [T, ...T[]];
  const schema = (z.enum(names) as z.ZodType<T, T>).default(control.default as never);
  return described(schema, { type: 'choice', ...control });
}

/** The same parameters, for a schema in which they matter only while `isUsed`. */
export function onlyWhile<S extends Record<string, z.ZodType>>(
  isUsed: NonNullable<Described['matters']>,
  shape: S,
): S {
  const narrowed = Object.entries(shape).map(([name, field]) => {
    const control = controls.get(field);
    const matters: typeof isUsed = (values) => isUsed(values) && (control?.matters?.(values) ?? true);
    return [name, control ? described(field.clone(), { ...control, matters }) : field];
  });
  return Object.fromEntries(narrowed) as S;
}

export function formatNumber({ unit, zeroMeans }: NumberControl, value: number): string {
  return zeroMeans && value === 0 ? zeroMeans : formatQuantity(value, unit);
}

/** Null if the text is no value of the control's. A number without a unit is multiplied by `bareFactor`. */
export function parseNumber({ unit, zeroMeans }: NumberControl, text: string, bareFactor = 1): number | null {
  return text.trim().toLowerCase() === zeroMeans?.toLowerCase() ? 0 : parseQuantity(text, unit, bareFactor);
}

/** The parameters of a schema that an artist sets directly, in the order declared. */
export function controlsOf(schema: z.ZodObject): [name: string, control: Control][] {
  return Object.entries(schema.shape).flatMap(([name, field]) => {
    const control = controls.get(field);
    return control ? [[name, control] as [string, Control]] : [];
  });
}
