// Arithmetic within a grammar. Text is parsed into a tree and built from the operations listed here, never run.
import jsep from 'jsep';
import { clamp, mix, RADIANS_PER_DEGREE, smoothstep } from '../math/scalar';

/** Gives a number from a module's parameters. False is 0 and true is 1. */
export type Expression = (values: readonly number[], random: () => number) => number;

const UNARY = new Map<string, (a: number) => number>([
  ['-', (a) => -a],
  ['+', (a) => a],
  ['!', (a) => Number(!a)],
]);

const BINARY = new Map<string, (a: number, b: number) => number>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['%', (a, b) => a % b],
  ['<', (a, b) => Number(a < b)],
  ['<=', (a, b) => Number(a <= b)],
  ['>', (a, b) => Number(a > b)],
  ['>=', (a, b) => Number(a >= b)],
  ['==', (a, b) => Number(a === b)],
  ['!=', (a, b) => Number(a !== b)],
  ['&&', (a, b) => a && b],
  ['||', (a, b) => a || b],
]);

const FUNCTIONS = new Map<string, (...given: number[]) => number>([
  ['min', (a, b) => Math.min(a, b)],
  ['max', (a, b) => Math.max(a, b)],
  ['pow', (a, b) => a ** b],
  ['sin', (a) => Math.sin(a * RADIANS_PER_DEGREE)],
  ['cos', (a) => Math.cos(a * RADIANS_PER_DEGREE)],
  ['tan', (a) => Math.tan(a * RADIANS_PER_DEGREE)],
  ['sqrt', Math.sqrt],
  ['abs', Math.abs],
  ['floor', Math.floor],
  ['ceil', Math.ceil],
  ['round', Math.round],
  ['sign', Math.sign],
  ['exp', Math.exp],
  ['log', Math.log],
  ['mix', mix],
  ['clamp', clamp],
  ['smoothstep', smoothstep],
]);

function lookUp<T>(table: ReadonlyMap<string, T>, name: string): T {
  const entry = table.get(name);
  if (!entry) throw new Error(`There is no operation "${name}"`);
  return entry;
}

function buildCall({ callee, arguments: given }: jsep.CallExpression, names: readonly string[]): Expression {
  if (callee.type !== 'Identifier') throw new Error('Only a named function can be called');
  const { name } = callee as jsep.Identifier;
  const parts = given.map((argument) => build(argument, names));
  if (name === 'random')
    return (values, random) => mix(parts[0](values, random), parts[1](values, random), random());
  const call = lookUp(FUNCTIONS, name);
  return (values, random) => call(...parts.map((part) => part(values, random)));
}

function build(tree: jsep.Expression, names: readonly string[]): Expression {
  const node = tree as jsep.CoreExpression;
  switch (node.type) {
    case 'Literal': {
      const { value } = node;
      if (typeof value !== 'number') throw new Error(`${node.raw} is not a number`);
      return () => value;
    }
    case 'Identifier': {
      const index = names.lastIndexOf(node.name);
      if (index < 0) throw new Error(`There is no parameter "${node.name}"`);
      return (values) => values[index];
    }
    case 'UnaryExpression': {
      const operate = lookUp(UNARY, node.operator);
      const operand = build(node.argument, names);
      return (values, random) => operate(operand(values, random));
    }
    case 'BinaryExpression': {
      const operate = lookUp(BINARY, node.operator);
      const [left, right] = [build(node.left, names), build(node.right, names)];
      return (values, random) => operate(left(values, random), right(values, random));
    }
    case 'ConditionalExpression': {
      const [test, yes, no] = [node.test, node.consequent, node.alternate].map((part) => build(part, names));
      return (values, random) => (test(values, random) ? yes : no)(values, random);
    }
    case 'CallExpression':
      return buildCall(node, names);
    default:
      throw new Error('Expected numbers, parameters and arithmetic');
  }
}

/** One expression over some named parameters. */
export function parseExpression(text: string, names: readonly string[]): Expression {
  return build(jsep(text), names);
}

/** Expressions separated by commas. */
export function parseExpressions(text: string, names: readonly string[]): Expression[] {
  const tree = jsep(text) as jsep.CoreExpression;
  return (tree.type === 'Compound' ? tree.body : [tree]).map((part) => build(part, names));
}
