// From a grammar's text to a skeleton: derive, draw, steer by the light, thicken and shed.
import type { Vec3 } from '../math/vector';
import { derive, type Survey } from './derive';
import { fleshOut, isFigure, reachOf } from './figure';
import { templatesOf, type Grammar } from './grammar';
import { LightField } from './lightField';
import type { Module } from './moduleString';
import type { Scope } from './operations';
import { parseGrammar } from './parseGrammar';
import { withPipeRadii } from './pipeModel';
import { plantScope, settle, type Growing } from './settings';
import { shed } from './shedding';
import type { Skeleton } from './skeleton';
import { GrammarError } from './source';
import { interpret, type Drawing } from './turtle';

/** The angle of a grammar that gives none: one for plants, and one for curves. */
const USUAL_ANGLES_DEG = { branching: 25, unbranched: 90 };
/** Shoots that move to the light move their shade too, so the plant is drawn again in the shade of its drafts. */
const LIGHT_DRAFTS = 2;
/** A figure of no age is still a seedling. */
const LEAST_AGE = 0.02;

function drawingOf(grammar: Grammar, plant: Scope): Drawing {
  const { angle, spiral, aliases, prune, rules } = grammar;
  const branches = rules.some(({ successor }) => successor.some(({ symbol }) => symbol === '['));
  const envelope = { ...plant };
  const isPruned = ([x, y, z]: Vec3): boolean => {
    envelope.values = [x, y, z, Math.sqrt(x * x + y * y)];
    return Boolean(prune?.(envelope));
  };
  return {
    angleDeg: angle ? settle(angle, 'angle', plant) : USUAL_ANGLES_DEG[branches ? 'branching' : 'unbranched'],
    spiralDeg: spiral ? settle(spiral, 'spiral', plant) : 0,
    aliases: new Map(
      Array.from(aliases, ([symbol, alias]) => [
        symbol,
        { action: alias.action, angleDeg: alias.angle && settle(alias.angle, symbol, plant) },
      ]),
    ),
    isPruned: prune ? isPruned : undefined,
  };
}

function thickeningOf(grammar: Grammar, plant: Scope): (drawn: Skeleton) => Skeleton {
  if (isFigure(grammar)) return fleshOut;
  if (grammar.pipe.length === 0) return (drawn) => drawn;
  const [tipRadius, exponent]: (number | undefined)[] = grammar.pipe.map((given) =>
    settle(given, 'pipe', plant),
  );
  if (!(tipRadius! > 0) || (exponent ?? 1) < 1)
    throw new GrammarError('pipe needs a radius above 0, and an exponent of 1 or more', grammar.pipe[0]);
  return (drawn) => withPipeRadii(drawn, tipRadius!, exponent);
}

type Draw = (modules: readonly Module[], options?: Pick<Drawing, 'reach' | 'visit'>) => Skeleton;

function drawerOf(grammar: Grammar, plant: Scope): Draw {
  const drawing = drawingOf(grammar, plant);
  const thicken = thickeningOf(grammar, plant);
  const seeksLight = templatesOf(grammar).some(({ symbol }) => symbol === '*');
  return (modules, options) => {
    const drafts: Skeleton[] = [];
    let lightPull: Drawing['lightPull'];
    while (seeksLight && drafts.length < LIGHT_DRAFTS) {
      drafts.push(thicken(interpret(modules, { ...drawing, ...options, lightPull })));
      const field = new LightField(drafts);
      lightPull = (point) => field.pullAt(point);
    }
    return thicken(interpret(modules, { ...drawing, ...options, lightPull }));
  };
}

function surveyWith(draw: Draw, sensesLight: boolean): Survey {
  return (modules, asking) => {
    const positions = new Map<Module, Vec3>();
    const skeleton = draw(modules, {
      visit: (module, pose) => asking.has(module) && positions.set(module, pose.position),
    });
    const field = sensesLight ? new LightField([skeleton]) : null;
    return new Map(
      Array.from(positions, ([module, position]) => [
        module,
        { position, light: field?.lightAt(position) ?? 1 },
      ]),
    );
  };
}

/** Throws a `GrammarError` if growth runs away, or a number does. */
export function growGrammar(grammar: Grammar, growing: Growing): Skeleton {
  const plant = plantScope(grammar, growing);
  const draw = drawerOf(grammar, plant);
  const modules = derive(grammar, plant, surveyWith(draw, grammar.used.has('light')));
  let skeleton = draw(modules);
  if (growing.age < 1 && !grammar.used.has('age') && isFigure(grammar))
    skeleton = draw(modules, { reach: Math.max(LEAST_AGE, growing.age) * reachOf(skeleton) });
  const leastLight = grammar.shed ? settle(grammar.shed, 'shed', plant) : 0;
  return leastLight > 0 ? shed(skeleton, new LightField([skeleton]), leastLight) : skeleton;
}

function fromText<T>(text: string, read: (grammar: Grammar) => T): T {
  try {
    return read(parseGrammar(text));
  } catch (error) {
    if (!(error instanceof GrammarError)) throw error;
    const line = text.slice(0, error.problem.from).split(/\r\n?|\n/).length;
    throw new Error(`Line ${line} of the grammar: ${error.message}`, { cause: error });
  }
}

/** The stems, leaves and blooms that a grammar's text grows. An error names its line. */
export const growSkeleton = (text: string, growing: Growing): Skeleton =>
  fromText(text, (grammar) => growGrammar(grammar, growing));

/** Whether any rule can make a flower or a fruit. */
export const bearsBlooms = (text: string): boolean =>
  fromText(text, (grammar) =>
    templatesOf(grammar).some(({ symbol }) => (grammar.aliases.get(symbol)?.action ?? symbol) === 'K'),
  );
