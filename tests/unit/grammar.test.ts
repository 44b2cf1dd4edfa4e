import { describe, expect, test } from 'vitest';
import { checkGrammar } from '../../shared/grammar/checkGrammar';
import { derive } from '../../shared/grammar/derive';
import { growSkeleton } from '../../shared/grammar/growSkeleton';
import { parseGrammar } from '../../shared/grammar/parseGrammar';
import { plantScope } from '../../shared/grammar/settings';
import { growTrajectories } from '../../shared/grammar/particles/growTrajectories';
import { RADIANS_PER_DEGREE } from '../../shared/math/scalar';
import { length, subtract } from '../../shared/math/vector';
import { particleForm } from '../../shared/species/forms/particles';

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

describe('rules as books print them', () => {
  const BUSH = 'steps 2\nangle 16\naxiom F\nF -> FF-[-F+F+F]+[+F-F-F]';

  test.each([
    'n=2, δ=16°\nF\nF→FF-[-F+F+F]+[+F-F-F]',
    'Axiom: F\nAngle: 16 degrees\nIterations: 2\nF=FF-[-F+F+F]+[+F-F-F]',
    'ω : F\np1 : F :- F F − [ − F + F + F ] + [ + F − F − F ]\nn = 2; θ = 16',
    '\ufeffsteps 2\r\nF=FF-[-F+F+F]+[+F-F-F] at 16°\r\n',
  ])('%j is the bush', (text) => {
    const places = (grammar: string) =>
      draw(grammar).stems.map(({ nodes }) => nodes.map(({ position }) => position));
    expect(places(text)).toEqual(places(BUSH));
  });

  test.each([
    ['F→F[+F]F[-F]F', 60, [-60, 0, 60]],
    ['F=FF-[-F+F+F]+[+F-F-F]', 16, [-32, -16, 0, 16]],
  ])('%s turns by %d°', (rule, angle, headings) => {
    const found = draw(`steps 1\nangle ${angle}\n${rule}`).stems.flatMap(({ nodes }) =>
      nodes.slice(1).map(({ position }, i) => {
        const [east, , up] = subtract(position, nodes[i].position);
        return Math.round(Math.atan2(east, up) / RADIANS_PER_DEGREE) + 0;
      }),
    );
    expect([...new Set(found)].toSorted((a, b) => a - b)).toEqual(headings);
  });

  test('the Koch curve has a box dimension of 1.26', () => {
    const [{ nodes }] = draw('steps 7\nangle 60\nturn L left\nturn R right\nF:-FLFRRFLF').stems;
    expect(nodes).toHaveLength(4 ** 7 + 1);
    // The mean over several placings of the grid.
    const boxesOf = (side: number) =>
      [0.1, 0.3, 0.5, 0.7, 0.9].reduce(
        (sum, shift) =>
          sum +
          new Set(
            nodes.map(
              ({ position: [x, , z] }) =>
                `${Math.floor(x / side + shift)},${Math.floor(z / side + 3 * shift)}`,
            ),
          ).size,
        0,
      );
    expect(Math.abs(Math.log(boxesOf(6) / boxesOf(162)) / Math.log(27) - 1.26)).toBeLessThan(0.02);
  });
});

describe('context', () => {
  test('carries a signal along', () => {
    expect([1, 2].map((steps) => spell(`steps ${steps}\naxiom baaa\nb<a→b\nb→a`))).toEqual(['abaa', 'aaba']);
  });

  test('looks towards the root past finished branches, and past what is ignored', () => {
    expect(spell('steps 1\nignore + -\naxiom B[+A]C[A]-A\nB < A -> X\nB < C -> Y')).toBe('B[+X]Y[A]-A');
    expect(spell('steps 1\naxiom A[B]C\nA > B -> X\nA > C -> Y')).toBe('Y[B]C');
  });

  test('passes parameters, and outranks a rule without one', () => {
    expect(spell('steps 1\naxiom A(2)B(3)\nB(y) -> C\nA(x) < B(y) -> B(x * y)')).toBe('A(2)B(6)');
  });
});

describe('light and damage', () => {
  const endsOf = (text: string) => draw(text).stems.map(({ end, nodes }) => [end, nodes.at(-1)!.distance]);

  test('a shoot grows out from under a roof of leaves', () => {
    // It ends just east of the shoot.
    const row = `[ + f(-4) ${'L(0.5, 8) f(0.5) '.repeat(16)}] f(0.5)`;
    const roof = `[ f(6) + f(-5) /(90) ${row.repeat(11)} ]`;
    const tipOf = (pull: number) =>
      draw(`axiom !(0.01) ${roof} *(${pull}) ${'F(0.4)'.repeat(12)}`).stems[0].nodes.at(-1)!.position;
    expect(tipOf(0)[0]).toBeCloseTo(0, 9);
    expect(tipOf(0.5)[0]).toBeGreaterThan(0.3);
  });

  test('pruning and breaking drop the rest of a branch', () => {
    expect(endsOf('axiom !(0.1) F [ + F % F F ] [ - F ~ F L ] F')).toEqual([
      ['tip', 2],
      ['cut', 2],
      ['broken', 2],
    ]);
    expect(endsOf('prune z > 2.5\naxiom !(0.1) F F F F')).toEqual([['cut', expect.closeTo(2.5, 0)]]);
  });
});

describe('problems', () => {
  const problemsOf = (text: string) =>
    checkGrammar(text, { key: 0, age: 1 }).problems.map(({ severity, message, from, to }) => ({
      severity,
      message,
      at: text.slice(from, to),
    }));

  test('runaway growth stops at a stated cap', () => {
    expect(problemsOf('steps 30\nF -> FF')).toMatchObject([
      { severity: 'error', message: expect.stringMatching(/200[, ]?000/) },
    ]);
  });

  test('probabilities that do not sum to 1 are pointed out', () => {
    const rules = (last: number) => `steps 1\nF -> (0.33) F[+F]\nF -> (0.33) F[-F]\nF -> (${last}) FF`;
    expect(problemsOf(rules(0.34))).toEqual([]);
    expect(problemsOf(rules(0.5))[0]).toMatchObject({
      severity: 'warning',
      message: expect.stringContaining('sum to 1.16'),
    });
  });

  test.each(['process.exit(1)', 'constructor("x")', 'this', '__proto__', 'toString(1)', '"a"', '[1][0]'])(
    '%s is no expression',
    (code) => {
      expect(problemsOf(`axiom F(${code})`)).toMatchObject([{ severity: 'error' }]);
    },
  );

  test('each is shown where it is, and all at once', () => {
    expect(problemsOf('axiom A(1)\nA(x) -> F(y)\nB -> F(1')).toMatchObject([{ at: 'y' }, { at: '(' }]);
  });
});

describe('particles', () => {
  const formOf = (changes: object) =>
    particleForm.parse({
      model: 'particles',
      trail: 'stems',
      wander: 0,
      variety: 0,
      wind: 0,
      footprint: 0.001,
      ...changes,
    });
  const thrown = (changes: object, age = 1) => growTrajectories(formOf(changes), { key: 1, age }).stems;

  test('fly on parabolas', () => {
    for (const { nodes } of thrown({ throw: 2, gravity: 0.25, cone: 50 })) {
      // Without its fall of ½gt², it would have gone straight for the length of its throw.
      const [x, y, z] = subtract(nodes.at(-1)!.position, nodes[0].position);
      expect(Math.hypot(x, y, z + 0.25 * 2)).toBeCloseTo(2, 6);
    }
  });

  test('throw particles of their own, from their own paths', () => {
    const stems = thrown({ count: 5, generations: 2, shoots: 3 });
    expect(stems).toHaveLength(5 + 15 + 45);
    for (const { parent, order, nodes } of stems.filter((stem) => stem.parent >= 0)) {
      expect(order).toBe(stems[parent].order + 1);
      expect(
        Math.min(...stems[parent].nodes.map(({ position }) => length(subtract(position, nodes[0].position)))),
      ).toBeLessThan(0.1);
    }
  });

  test('are fewer when young, and have a cap', () => {
    expect(thrown({ count: 40 }, 0.1).length).toBeLessThan(25);
    expect(() => thrown({ count: 200, generations: 4, shoots: 8 })).toThrow('the most is 20000');
  });
});
