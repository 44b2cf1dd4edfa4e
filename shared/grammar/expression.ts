// Arithmetic within a grammar. Text is parsed into a tree and built from the operations listed here, never run.
import jsep from 'jsep';
import { mix } from '../math/scalar';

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

/** Every function takes two numbers. */
const FUNCTIONS = new Map<string, (a: number, b: number, random: () => number) => number>([
  ['min', (a, b) => Math.min(a, b)],
  ['max', (a, b) => Math.max(a, b)],
  ['pow', (a, b) => a ** b],
  ['random', (low, high, random) => mix(low, high, random())],
]);

function lookUp<T>(table: ReadonlyMap<string, T>, name: string): T {
  const entry = table.get(name);
  if (!entry) throw new Error(`There is no operation "${name}"`);
  return entry;
}

function buildCall({ callee, arguments: given }: jsep.CallExpression, names: readonly string[]): Expression {
  if (callee.type !== 'Identifier') throw new Error('Only a named function can be called');
  const { name } = callee as jsep.Identifier;
  const call = lookUp(FUNCTIONS, name);
  if (given.length !== 2) throw new Error(`${name} takes two numbers`);
  const [first, second] = given.map((argument) => build(argument, names));
  return (values, random) => call(first(values, random), second(values, random), random);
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
      const index = names.indexOf(node.name);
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
