// Numbers as people type and read them.

/** For each unit that values are stored in: the spellings accepted, and what each is worth. */
const UNITS = {
  '': {},
  m: { m: 1, km: 1000, cm: 0.01, mm: 0.001, ft: 0.3048, mi: 1609.344 },
  mm: { mm: 1 },
  '°': { '°': 1, deg: 1 },
  '%': { '%': 0.01 },
  '×': { '×': 1, x: 1 },
  ha: { ha: 1, 'm²': 1e-4, m2: 1e-4, 'km²': 100, km2: 100 },
  'm³/s': { 'm³/s': 1, 'm3/s': 1, 'l/s': 0.001 },
  'm/yr': { 'm/yr': 1, m: 1, 'mm/yr': 0.001, mm: 0.001 },
  'mm/yr': { 'mm/yr': 1, mm: 1, 'm/yr': 1000, 'km/myr': 1 },
  'm/s': { 'm/s': 1, 'km/h': 1 / 3.6, mph: 0.44704, kn: 0.51444 },
  '°C': { '°c': 1, c: 1, '°': 1 },
  '°C/km': { '°c/km': 1, 'c/km': 1 },
  s: { s: 1, min: 60, h: 3600 },
  min: { min: 1, s: 1 / 60, h: 60 },
  /** A time of day, in minutes after midnight. */
  clock: {},
  yr: { yr: 1, y: 1, years: 1 },
  Myr: { myr: 1, kyr: 0.001, yr: 1e-6 },
} as const satisfies Record<string, Record<string, number>>;
export type Unit = keyof typeof UNITS;

const QUANTITY = /^([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?)(.*)$/;

const CLOCK_TIME = /^(\d\d?)(?:[:.h]([0-5]\d))?(am|pm)?$/;

/** Reads `17`, `17:30` or `5:30 pm`. */
function parseClock(text: string): number | null {
  const match = CLOCK_TIME.exec(text.toLowerCase().replace(/\s/g, ''));
  if (!match) return null;
  const [, hours, minutes = 0, half] = match;
  return 60 * (half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours)) + Number(minutes);
}

function formatClock(minutes: number): string {
  const whole = Math.round(minutes);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/**
 * Reads text such as `2 km` or `1,5` into the stored unit, or gives null if it is no such quantity.
 * A number without a unit is multiplied by `bareFactor`.
 */
export function parseQuantity(text: string, unit: Unit, bareFactor = 1): number | null {
  if (unit === 'clock') return parseClock(text);
  const match = QUANTITY.exec(text.toLowerCase().replace(/\s/g, '').replace('−', '-'));
  if (!match) return null;
  const spellings: Record<string, number> = UNITS[unit];
  if (match[2] && !Object.hasOwn(spellings, match[2])) return null;
  const value = Number(match[1].replace(',', '.')) * (match[2] ? spellings[match[2]] : bareFactor);
  return Number.isFinite(value) ? value : null;
}

/** What one displayed unit is worth in the stored unit. */
export const displayFactor = (unit: Unit): number => (unit === '%' ? 0.01 : 1);

export function formatQuantity(value: number, unit: Unit): string {
  if (unit === 'clock') return formatClock(value);
  const shown = value / displayFactor(unit);
  const digits = Math.abs(shown) >= 100 ? Math.round(shown) : Number(shown.toPrecision(3));
  return ['', '°', '%', '×'].includes(unit) ? `${digits}${unit}` : `${digits} ${unit}`;
}

/** A length for reading at a glance: `450 m`, `15.4 km`. */
export function formatLength(metres: number): string {
  return metres < 1000 ? formatQuantity(metres, 'm') : `${Number((metres / 1000).toPrecision(3))} km`;
}

export const formatCount = (count: number): string => Math.round(count).toLocaleString('en');
