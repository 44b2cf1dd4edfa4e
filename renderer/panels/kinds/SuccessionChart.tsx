import type { ReactNode } from 'react';
import type { Census } from '../../../shared/protocol/forest';

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [280, 128, 34, 10, 8, 18];
/** Told apart by lightness as well as hue. */
const COLOURS = ['#7fc8a9', '#f0c674', '#8fb4dc', '#e39a8b', '#c7a6dd', '#d9e2c8', '#5fa8b8', '#b8906a'];
const YEAR_MARKS = [0, 25, 50, 100, 200];
const COUNT = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

export const colourAt = (index: number): string => COLOURS[index % COLOURS.length];

/** A species' number on a hectare in any year, between those that were counted. */
export function countIn({ years }: Census, perHectare: readonly number[], year: number): number {
  const next = Math.max(
    1,
    years.findIndex((own, i) => own >= year || i === years.length - 1),
  );
  const share = (year - years[next - 1]) / (years[next] - years[next - 1]);
  return perHectare[next - 1] + share * (perHectare[next] - perHectare[next - 1]);
}

/** Plants on a hectare by species and year. Both axes are square roots, so that young stands and rare species show. */
export function SuccessionChart({ census, year }: { census: Census; year: number }): ReactNode {
  const { years, species } = census;
  const most = Math.max(1, ...species.flatMap(({ perHectare }) => perHectare));
  const xOf = (age: number): number => LEFT + (WIDTH - LEFT - RIGHT) * Math.sqrt(age / years.at(-1)!);
  const yOf = (count: number): number => HEIGHT - BOTTOM - (HEIGHT - BOTTOM - TOP) * Math.sqrt(count / most);
  const counts = [0, most / 8, most / 2, most]
    .map((count) => Number(count.toPrecision(1)))
    .filter((count) => count <= 1.1 * most);
  return (
    <svg
      className="succession"
      role="img"
      aria-label="Plants on a hectare, by species and year"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
    >
      {[...new Set(counts)].map((count) => (
        <g key={count}>
          <line x1={LEFT} x2={WIDTH - RIGHT} y1={yOf(count)} y2={yOf(count)} />
          <text x={LEFT - 4} y={yOf(count) + 3} textAnchor="end">
            {COUNT.format(count)}
          </text>
        </g>
      ))}
      {YEAR_MARKS.map((mark) => (
        <text key={mark} x={xOf(mark)} y={HEIGHT - 5} textAnchor="middle">
          {mark === YEAR_MARKS.at(-1) ? `${mark} yr` : mark}
        </text>
      ))}
      {species.map(({ id, name, perHectare }, index) => (
        <polyline
          key={id}
          stroke={colourAt(index)}
          points={years.map((age, i) => `${xOf(age)},${yOf(perHectare[i])}`).join(' ')}
        >
          <title>{name}</title>
        </polyline>
      ))}
      <line className="now" x1={xOf(year)} x2={xOf(year)} y1={TOP} y2={HEIGHT - BOTTOM} />
    </svg>
  );
}
