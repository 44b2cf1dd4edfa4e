// Derives a building for each of some lots.
import type { Part } from '../../shared/buildings/parts';
import { PIECE_STRIDE, PieceList } from '../../shared/buildings/pieces';
import type { Building, Lot, Settlement } from '../../shared/buildings/settlement';
import { Derivation } from '../../shared/grammar/shapes/derivation';
import { parseShapes } from '../../shared/grammar/shapes/parseShapes';
import type { ShapeGrammar } from '../../shared/grammar/shapes/shapeGrammar';
import { GrammarError } from '../../shared/grammar/source';
import { checkpoint } from '../solvers/checkpoint';

const MOST_PIECES = 4_000_000;
const MOST_WORK = 60_000_000;

export interface Order {
  readonly lot: Lot;
  readonly rules: string;
  readonly sliders: Readonly<Record<string, number>>;
}

/** What is wrong with some rules, and on which line. */
export class RulesError extends Error {}

function namingLine<T>(rules: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof GrammarError)) throw error;
    const line = rules.slice(0, error.problem.from).split('\n').length;
    throw new RulesError(`Line ${line} of the rules: ${error.message}`, { cause: error });
  }
}

/** `rules` are read even if no lot is built by them. */
export function buildAll(
  orders: readonly Order[],
  parts: readonly Part[],
  rules: string,
): Pick<Settlement, 'pieces' | 'buildings'> {
  const names = parts.map(({ name }) => name);
  const grammars = new Map<string, ShapeGrammar>();
  for (const text of new Set([rules, ...orders.map((order) => order.rules)]))
    grammars.set(
      text,
      namingLine(text, () => parseShapes(text, names)),
    );
  const pieces = new PieceList();
  let work = 0;
  const buildings = orders.map(({ lot, rules: text, sliders }): Building =>
    namingLine(text, () => {
      checkpoint();
      const derivation = new Derivation({ grammar: grammars.get(text)!, parts, sliders }, lot, pieces);
      const structure = derivation.derive();
      if (pieces.count > MOST_PIECES || (work += derivation.work) > MOST_WORK)
        throw new RulesError(
          `These buildings come to more than the ${MOST_PIECES / 1e6} million shapes that a layer holds. Simplify the rules, or draw fewer streets`,
        );
      return { ...structure, lot };
    }),
  );
  const shared = new Float32Array(new SharedArrayBuffer(4 * PIECE_STRIDE * pieces.count));
  shared.set(pieces.filled);
  return { pieces: shared, buildings };
}
