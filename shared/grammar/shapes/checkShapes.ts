// What an editor shows of a shape grammar: its words, and what is wrong with it.
import { BUILT_IN_PARTS, type Part } from '../../buildings/parts';
import { PieceList } from '../../buildings/pieces';
import type { GrammarCheck } from '../checkGrammar';
import { problemsIn } from '../source';
import { VOCABULARY, type Word } from '../vocabulary';
import { Derivation } from './derivation';
import { readShapes } from './parseShapes';
import { LOT_VARIABLES, SHAPE_VARIABLES } from './shapeGrammar';
import { OPERATIONS } from './shapeOperations';

/** Rules are tried on lots of these sizes, each with another seed. */
const TRIAL_LOTS = [
  [10, 10],
  [12, 15],
  [18, 22],
  [24, 24],
] as const;

export const SHAPE_VOCABULARY: readonly Word[] = [
  ...VOCABULARY.filter(({ kind, name }) => kind === 'function' || ['slider', 'define', 'pi'].includes(name)),
  ...Array.from(OPERATIONS, ([name, { usage, help }]): Word => ({ kind: 'symbol', name, usage, help })),
  ...Object.entries({ ...SHAPE_VARIABLES, ...LOT_VARIABLES }).map(([name, help]): Word => ({
    kind: 'variable',
    name,
    usage: name,
    help,
  })),
];

/** Given values for its sliders, it also derives a few buildings, and so finds rules that never end. */
export function checkShapes(
  text: string,
  fileNames: readonly string[],
  values?: Readonly<Record<string, number>>,
): GrammarCheck {
  const parts = [
    ...BUILT_IN_PARTS,
    ...fileNames.map((name): Part => ({ name, vertices: new Float32Array() })),
  ];
  const { grammar, problems } = readShapes(
    text,
    parts.map(({ name }) => name),
  );
  const sliders = grammar.globals.filter((global) => 'control' in global);
  if (!values || problems.some(({ severity }) => severity === 'error')) return { problems, sliders };
  const failures = problemsIn(() => {
    for (const [key, [width, depth]] of TRIAL_LOTS.entries())
      new Derivation(
        { grammar, parts, sliders: values },
        { x: 0, y: 0, rotation: 0, width, depth, key },
        new PieceList(),
      ).derive();
  });
  return { problems: [...failures, ...problems], sliders };
}
