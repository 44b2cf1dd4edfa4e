import { describe, expect, test } from 'vitest';
import { derive } from '../../shared/grammar/derive';
import { growSkeleton } from '../../shared/grammar/growSkeleton';
import { parseGrammar } from '../../shared/grammar/parseGrammar';
import { plantScope } from '../../shared/grammar/settings';

function grow(text: string, key = 0) {
  const grammar = parseGrammar(text);
  return derive(grammar, plantScope(grammar, { key, age: 1 }));
}
const draw = (text: string) => growSkeleton(text, { key: 0, age: 1 });
const spell = (text: string, key = 0) =>
  grow(text, key)
    .map(({ symbol, values }) => symbol + (values.length > 0 ? `(${values.join()})` : ''))
    .join('');
const near = (vector: number[]) => vector.map((value) => expect.closeTo(value, 9));

describe('rewriting', () => {
  // The plants of figure 1.24 in The Algorithmic Beauty of Plants.
  test.each([
    ['F -> F[+F]F[-F]F', 5, 3125, 7811],
    ['F -> F[+F]F[-F][F]', 5, 3125, 9373],
    ['F -> FF-[-F+F+F]+[+F-F-F]', 4, 4096, 11_116],
    ['X -> F[+X]F[-X]+X\nF -> FF', 7, 4118, 13_956],
    ['X -> F[+X][-X]FX\nF -> FF', 7, 4118, 12_863],
    ['X -> F-[[X]+X]+F[+FX]-X\nF -> FF', 5, 1488, 6263],
  ])('counts the modules of %j', (rules, steps, segments, total) => {
    const modules = grow(`steps ${steps}\naxiom ${rules[0]}\n${rules}`);
    expect(modules.filter(({ symbol }) => symbol === 'F')).toHaveLength(segments);
    expect(modules).toHaveLength(total);
  });

  test('follows parameters and conditions', () => {
    const rules = [
      'A(x, y) : y <= 3 -> A(2 * x, x + y)',
      'A(x, y) : y > 3 -> B(x) A(x / y, 0)',
      'B(x) : x < 1 -> C',
      'B(x) : x >= 1 -> B(x - 1)',
    ];
    expect(spell(['steps 4', 'axiom B(2) A(4, 4)', ...rules].join('\n'))).toBe('CB(1)A(8,7)');
  });

  test('chooses among rules by weight, and repeats for the same key', () => {
    const text = `axiom ${'A'.repeat(4000)}\nA -> B @ 3\nA -> C`;
    expect(spell(text).replaceAll('C', '').length / 4000).toBeCloseTo(0.75, 1);
    expect(spell(text, 1)).toBe(spell(text, 1));
    expect(spell(text, 1)).not.toBe(spell(text, 2));
  });

  test('joins indented lines and drops comments, whatever the line ending', () => {
    expect(spell('axiom A # seed\r\n\r\nA -> B\r\n  C(min(1, 2), 3 > 2 ? 4 : 5)')).toBe('BC(1,4)');
  });
});

describe('the turtle', () => {
  test('visits every point of a cube once along the Hilbert curve', () => {
    const { stems } = draw(
      [
        'steps 2',
        'axiom A',
        'A -> B-F+CFC+F-D&F^D-F+&&CFC+F+B//',
        'B -> A&F^CFB^F^D^^-F-D^|F^B|FC^F^A//',
        'C -> |D^|F^B-F+C^F^A&&FA&F^C+F+B^F^D//',
        'D -> |CFB-F+B|FA&F^A&&FB-F+B|FC//',
      ].join('\n'),
    );
    const points = stems.flatMap(({ nodes }) => nodes).map(({ position }) => position.map(Math.round));
    expect(points).toHaveLength(64);
    expect(new Set(points.map(String)).size).toBe(64);
    for (const axis of [0, 1, 2]) expect(new Set(points.map((point) => String(point[axis]))).size).toBe(4);
  });

  test('returns from a branch to carry on the same stem', () => {
    const { stems, leaves } = draw('axiom !(0.5) F(2, 0.3) [ + F(1) L(4, 5) ] F(3, 0.1)');
    expect(stems[0].nodes.map(({ position, radius }) => [position[2], radius])).toEqual([
      [0, 0.5],
      [2, 0.3],
      [5, 0.1],
    ]);
    expect(leaves).toMatchObject([{ position: near([1, 0, 2]), length: 4, width: 5 }]);
  });

  test('bends a level shoot down by its tropism, and leaves an upright one alone', () => {
    expect(draw('axiom + T(0.2) F L').leaves[0].heading).toEqual(near([Math.cos(0.2), 0, -Math.sin(0.2)]));
    expect(draw('axiom T(0.2) F L').leaves[0].heading).toEqual(near([0, 0, 1]));
  });

  test('levels its left without changing its heading', () => {
    const [leaf] = draw('axiom + /(37) $ L').leaves;
    expect(leaf).toMatchObject({ heading: near([1, 0, 0]), left: near([0, 1, 0]) });
  });
});
