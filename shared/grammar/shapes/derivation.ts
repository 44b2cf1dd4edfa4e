// Derives one building from its lot, after Müller and others 2006. Masses come first and walls afterwards, so that a
// wall can ask whether it is hidden. Coarser levels of detail are where the derivation stood earlier: the far one
// before any face was split, and the middle one before any part was set into a wall.
import { finishOf } from '../../buildings/materials';
import type { Part } from '../../buildings/parts';
import { DETAILS, DRAPED, EVERY_DETAIL, FACE, type PieceList } from '../../buildings/pieces';
import { ON_THE_FLOOR } from '../../buildings/seating';
import { gapToPlot, type Lot, type Mass, type Plot, type Structure } from '../../buildings/settlement';
import { hash, random } from '../../math/random';
import { scale, type Vec3 } from '../../math/vector';
import { MOST_MODULES } from '../derive';
import type { Scope } from '../operations';
import { checkNumber, plantScope } from '../settings';
import { GrammarError, type Piece, type Span } from '../source';
import {
  faceOf,
  FACES,
  frameOf,
  isVolume,
  isWall,
  pointIn,
  SLIVER,
  SQUARE,
  X,
  Y,
  Z,
  type Shape,
} from './shape';
import {
  LOT_VARIABLES,
  type Amount,
  type Builder,
  type Context,
  type ShapeGrammar,
  type ShapeRule,
  type Successor,
} from './shapeGrammar';

/** Rules within rules. A recursion that is deeper is taken to be endless. */
export const DEEPEST_RULES = 200;
/** A wall is hidden where the air this many metres in front of it is inside something. */
const CLEAR_AIR = 0.1;
/** Where a wall is tested, as shares of its width and height. */
const PROBES = [
  [0.5, 0.5],
  [0.1, 0.1],
  [0.9, 0.1],
  [0.1, 0.9],
  [0.9, 0.9],
] as const;
/** A roof that goes on for this many metres behind a wall is the wall's own, and does not hide it. */
const OWN_ROOF_REACH = 2;

export interface Commission {
  readonly grammar: ShapeGrammar;
  readonly parts: readonly Part[];
  readonly sliders: Readonly<Record<string, number>>;
}

const bearingOf = ({ axes }: Shape): number => Math.atan2(axes[X][1], axes[X][0]);

export class Derivation implements Builder {
  /** Steps taken and pieces made. */
  work = 0;
  readonly masses: Mass[] = [];
  readonly doors: Plot[] = [];
  readonly chimneys: Vec3[] = [];
  private readonly scope: Scope;
  private readonly walls: { shape: Shape; successor: Successor; context: Context; depth: number }[] = [];
  private depth = 0;

  constructor(
    readonly commission: Commission,
    readonly lot: Lot,
    private readonly pieces: PieceList,
  ) {
    const sizes = [lot.width, lot.depth];
    const given = Object.keys(LOT_VARIABLES).map((name, i) => ({
      name,
      value: () => sizes[i],
      from: 0,
      to: 0,
    }));
    const globals = [...given, ...commission.grammar.globals];
    this.scope = plantScope({ globals }, { key: lot.key, age: 0, sliders: commission.sliders });
  }

  derive(): Structure {
    const { lot, pieces, masses, doors, chimneys } = this;
    const first = pieces.count;
    const ground: Shape = {
      origin: [-lot.width / 2, lot.depth / 2, 0],
      axes: [
        [1, 0, 0],
        [0, 0, 1],
        [0, -1, 0],
      ],
      size: [lot.width, 0, lot.depth],
      taper: SQUARE,
      finish: finishOf('plaster'),
      flags: EVERY_DETAIL,
      key: lot.key,
      index: 0,
      count: 1,
    };
    this.rewrite({ text: this.commission.grammar.start, from: 0, to: 0 }, ground, []);
    // The list grows as it is gone through.
    for (const { shape, successor, context, depth } of this.walls) {
      this.depth = depth;
      this.follow(successor, shape, context);
    }
    return { first, end: pieces.count, masses, doors, chimneys };
  }

  evaluate(amount: Amount, shape: Shape, { values }: Context): number {
    const { scope } = this;
    const { size, origin, index, count } = shape;
    // It is slow to find out, so only an amount that may ask is told.
    const hidden = amount.text.includes('hidden') && this.isHidden(shape);
    scope.values = [...values, size[X], size[Y], size[Z], origin[2], index, count, Number(hidden)];
    scope.key = hash(shape.key, amount.salt, 0);
    return checkNumber(amount.value(scope), amount.text, amount);
  }

  follow(successor: Successor, start: Shape, context: Context): void {
    let shape: Shape | null = start;
    for (const step of successor) {
      this.spend(1, step);
      if (!(shape = step.act(shape, context))) return;
    }
    if (!successor.at(-1)?.isFinal) this.draw(shape);
  }

  followLater(successor: Successor, shape: Shape, context: Context): void {
    if (isWall(shape)) this.walls.push({ shape, successor, context, depth: this.depth });
    else this.follow(successor, shape, context);
  }

  rewrite(symbol: Piece, shape: Shape, values: readonly number[]): void {
    const context = { derivation: this, values };
    const rule = this.choose(this.commission.grammar.rules.get(symbol.text) ?? [], shape, context);
    if (!rule) return this.draw(shape);
    if (++this.depth > DEEPEST_RULES)
      throw new GrammarError(
        `"${symbol.text}" never ends: its rules go more than ${DEEPEST_RULES} deep. Give it a condition, such as width > 1`,
        symbol,
      );
    this.follow(rule.successor, shape, context);
    this.depth--;
  }

  spend(work: number, where: Span): void {
    if ((this.work += work) > MOST_MODULES)
      throw new GrammarError(
        `One building may have ${MOST_MODULES.toLocaleString('en')} shapes, and this makes more`,
        where,
      );
  }

  draw(shape: Shape, flags = shape.flags): void {
    if (!(flags & EVERY_DETAIL) || shape.size[X] < SLIVER || shape.size[Y] + shape.size[Z] < SLIVER) return;
    if (isVolume(shape)) {
      this.claim(shape);
      for (const name of FACES)
        if (name !== 'bottom' || shape.origin[2] >= ON_THE_FLOOR) this.draw(faceOf(shape, name), flags);
      return;
    }
    const [origin, across, up, out] = frameOf(shape);
    const top: Vec3 = [...shape.taper, 0];
    const isUpright = isWall(shape);
    this.work++;
    this.pieces.add(
      isUpright
        ? [origin, across, up, top]
        : [pointIn(shape, 0, 0, shape.size[Z]), across, scale(out, -1), top],
      shape.finish,
      FACE,
      flags,
    );
  }

  claim(shape: Shape, isRoof = false): void {
    if (shape.flags & DRAPED || shape.axes[Y][2] < 0.999) return;
    const [width, height, depth] = shape.size;
    const [x, y, bottom] = pointIn(shape, width / 2, 0, depth / 2);
    this.masses.push({
      x,
      y,
      rotation: bearingOf(shape),
      width,
      depth,
      bottom,
      top: bottom + height,
      isRoof,
    });
  }

  insert(index: number, shape: Shape): void {
    const { name, standIn, proportions = [1, 1, 1] } = this.commission.parts[index];
    const [width, height] = shape.size;
    const ownDepth = standIn ? 1 : proportions[Z] * Math.min(width / proportions[X], height / proportions[Y]);
    const depth = shape.size[Z] || ownDepth;
    const size: Vec3 = [
      width,
      height || proportions[Y] * Math.min(width / proportions[X], depth / proportions[Z]),
      depth,
    ];
    const without = (details: number): number => shape.flags & ~details;
    if (!isWall(shape))
      this.pieces.add(frameOf({ ...shape, size }), shape.finish, index, without(DETAILS.far));
    else {
      this.pieces.add(
        frameOf({ ...shape, size }),
        shape.finish,
        index,
        without(DETAILS.far | DETAILS.middle),
      );
      if (!standIn) this.draw(shape, without(DETAILS.middle | DETAILS.far));
      this.draw({ ...shape, finish: finishOf(standIn ?? 'glass') }, without(DETAILS.near));
    }
    const [x, y, z] = pointIn(shape, width / 2, 0, shape.size[Z] / 2);
    if (/^chimney/i.test(name)) this.chimneys.push([x, y, z + size[Y]]);
    if (/^door/i.test(name) && z < ON_THE_FLOOR)
      this.doors.push({ x, y, rotation: bearingOf(shape), width, depth: 0 });
  }

  /** The first rule whose condition holds. If that has a probability, it is drawn from among all such that have one. */
  private choose(rules: readonly ShapeRule[], shape: Shape, context: Context): ShapeRule | undefined {
    const holds = ({ parameterCount, condition }: ShapeRule): boolean =>
      parameterCount === context.values.length &&
      (!condition || this.evaluate(condition, shape, context) !== 0);
    const first = rules.find(holds);
    if (!first?.weight) return first;
    const rivals = rules.filter((rule) => rule.weight && holds(rule));
    const weights = rivals.map(({ weight }) => Math.max(0, this.evaluate(weight!, shape, context)));
    let left = random(shape.key, 0, 1) * weights.reduce((sum, weight) => sum + weight);
    return rivals.find((_, i) => (left -= weights[i]) < 0);
  }

  private isHidden(shape: Shape): boolean {
    this.work += this.masses.length / PROBES.length;
    return PROBES.some(([across, up]) => {
      const [x, y, z] = pointIn(shape, across * shape.size[X], up * shape.size[Y], shape.size[Z] + CLEAR_AIR);
      const [behindX, behindY] = pointIn(shape, across * shape.size[X], 0, -OWN_ROOF_REACH);
      return this.masses.some(
        (mass) =>
          z > mass.bottom &&
          z < mass.top &&
          gapToPlot(mass, x, y) === 0 &&
          !(mass.isRoof && gapToPlot(mass, behindX, behindY) === 0),
      );
    });
  }
}
