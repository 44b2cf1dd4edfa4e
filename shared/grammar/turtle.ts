// Reads modules as a turtle's moves in space. It starts at the origin, heading up. vocabulary.ts lists the symbols.
import { clamp, mix, RADIANS_PER_DEGREE } from '../math/scalar';
import type { Vec3 } from '../math/vector';
import type { Module } from './moduleString';
import { Pose } from './pose';
import {
  LEAF_TILES,
  type Bloom,
  type Leaf,
  type Skeleton,
  type Stem,
  type StemEnd,
  type StemNode,
} from './skeleton';

export interface Drawing {
  /** For a turn that gives no angle. */
  readonly angleDeg: number;
  /** Declared symbols, and the turtle's own that they stand for. */
  readonly aliases: ReadonlyMap<string, { readonly action: string; readonly angleDeg: number | null }>;
  /** The roll after each piece of stem. */
  readonly spiralDeg: number;
  /** Whether a point is outside the envelope that the plant is pruned to. */
  readonly isPruned?: (point: Vec3) => boolean;
  /** How far from the root growth has come. */
  readonly reach?: number;
  /** The way that a shoot is drawn by the light at a point. */
  readonly lightPull?: (point: Vec3) => Vec3;
  /** Is told of each module that the turtle comes to. */
  readonly visit?: (module: Module, pose: Pose) => void;
}

interface OpenStem extends Stem {
  readonly nodes: StemNode[];
  end: StemEnd;
}

/** What a branch inherits, and what is restored when it closes. */
interface Shoot {
  pose: Pose;
  radius: number;
  distance: number;
  gravitropism: number;
  phototropism: number;
  stem: OpenStem | null;
  parent: number;
  joint: number;
  isEnded: boolean;
}

const DOWN: Vec3 = [0, 0, -1];
const FIRST_RADIUS = 0.1;
/** What a `!` without a radius leaves of it: half the cross-section. */
const THINNING = Math.SQRT1_2;
/** Halvings in the search for the point where a stem leaves the envelope. */
const BISECTIONS = 12;

class Turtle implements Skeleton {
  readonly stems: OpenStem[] = [];
  readonly leaves: Leaf[] = [];
  readonly blooms: Bloom[] = [];
  private readonly drawing: Drawing;
  private readonly waiting: Shoot[] = [];
  private shoot: Shoot = {
    pose: new Pose(),
    radius: FIRST_RADIUS,
    distance: 0,
    gravitropism: 0,
    phototropism: 0,
    stem: null,
    parent: -1,
    joint: 0,
    isEnded: false,
  };

  constructor(drawing: Drawing) {
    this.drawing = drawing;
  }

  read(module: Module): void {
    const { shoot, drawing } = this;
    if (module.symbol === '[') {
      this.waiting.push(shoot);
      this.shoot = { ...shoot, pose: shoot.pose.copy(), stem: null };
    } else if (module.symbol === ']') {
      this.shoot = this.waiting.pop()!;
    } else if (!shoot.isEnded) {
      drawing.visit?.(module, shoot.pose);
      const alias = drawing.aliases.size > 0 ? drawing.aliases.get(module.symbol) : undefined;
      this.obey(alias?.action ?? module.symbol[0], module, alias?.angleDeg ?? drawing.angleDeg);
    }
  }

  /** Symbols that mean nothing to the turtle are passed over. */
  private obey(action: string, module: Module, angleDeg: number): void {
    const { shoot } = this;
    const { values } = module;
    const first = values.length > 0 ? values[0] : undefined;
    const radians = (first ?? angleDeg) * RADIANS_PER_DEGREE;
    switch (action) {
      case 'F':
        return this.drawStem(first ?? 1, Math.max(0, values.length > 1 ? values[1] : shoot.radius));
      case 'f':
        return this.leap(first ?? 1);
      case '+':
        return shoot.pose.turn(radians);
      case '-':
        return shoot.pose.turn(-radians);
      case '&':
        return shoot.pose.pitch(radians);
      case '^':
        return shoot.pose.pitch(-radians);
      case '/':
        return shoot.pose.roll(radians);
      case '\\':
        return shoot.pose.roll(-radians);
      case '|':
        return shoot.pose.turn(Math.PI);
      case '$':
        return shoot.pose.level();
      case '!':
        shoot.radius = Math.max(0, first ?? THINNING * shoot.radius);
        return;
      case 'T':
        shoot.gravitropism = first ?? 0;
        return;
      case '*':
        shoot.phototropism = first ?? 0;
        return;
      case '%':
        return this.end('cut');
      case '~':
        return this.end('broken');
      case 'L':
        return this.putLeaf(module);
      case 'K':
        return this.putBloom(module);
    }
  }

  private end(how: StemEnd): void {
    this.shoot.isEnded = true;
    if (this.shoot.stem) this.shoot.stem.end = how;
  }

  /** The share of a move that can be made, and how the shoot ends if that is not all of it. */
  private allowed(length: number): { share: number; end: StemEnd } | null {
    const { isPruned, reach = Infinity } = this.drawing;
    const { pose, distance } = this.shoot;
    if (distance + Math.abs(length) > reach)
      return { share: (reach - distance) / Math.abs(length), end: 'tip' };
    if (!isPruned?.(pose.ahead(length))) return null;
    let share = 0;
    for (let i = 0, stride = 0.5; i < BISECTIONS; i++, stride /= 2)
      if (!isPruned(pose.ahead((share + stride) * length))) share += stride;
    return { share, end: 'cut' };
  }

  private advance(length: number): void {
    const { shoot } = this;
    const { lightPull } = this.drawing;
    shoot.pose.move(length);
    shoot.distance += Math.abs(length);
    if (shoot.gravitropism !== 0) shoot.pose.bend(DOWN, shoot.gravitropism);
    if (shoot.phototropism !== 0 && lightPull)
      shoot.pose.bend(lightPull(shoot.pose.position), shoot.phototropism);
  }

  private leap(length: number): void {
    this.shoot.stem = null;
    if (this.allowed(length)) this.shoot.isEnded = true;
    else this.advance(length);
  }

  private node(): StemNode {
    const { pose, radius, distance } = this.shoot;
    return { position: pose.position, left: pose.left, up: pose.up, radius, distance };
  }

  private startStem(): OpenStem {
    const { parent, joint } = this.shoot;
    const order = parent < 0 ? 0 : this.stems[parent].order + 1;
    const stem: OpenStem = { nodes: [this.node()], parent, joint, order, end: 'tip' };
    this.shoot.parent = this.stems.push(stem) - 1;
    return stem;
  }

  private drawStem(length: number, radius: number): void {
    const { shoot } = this;
    const stop = this.allowed(length);
    const share = stop?.share ?? 1;
    const stem = share * length === 0 ? null : (shoot.stem ??= this.startStem());
    this.advance(share * length);
    shoot.radius = stop ? mix(shoot.radius, radius, share) : radius;
    if (stem) shoot.joint = stem.nodes.push(this.node()) - 1;
    if (stop) this.end(stop.end);
    if (this.drawing.spiralDeg !== 0) shoot.pose.roll(this.drawing.spiralDeg * RADIANS_PER_DEGREE);
  }

  private putLeaf({ values, key }: Module): void {
    const [length = 1, width = length, given = -1, droop = 0] = values;
    const { pose, parent, joint } = this.shoot;
    if (length <= 0 || width <= 0 || this.drawing.isPruned?.(pose.ahead(length / 2))) return;
    const tile = given < 0 ? null : clamp(Math.floor(given), 0, LEAF_TILES - 1);
    const { position, heading, left } = pose;
    this.leaves.push({ position, heading, left, length, width, tile, droop, parent, joint, key });
  }

  private putBloom({ values: [size = 1], key }: Module): void {
    const { pose, parent, joint } = this.shoot;
    const { position, heading, left } = pose;
    if (size > 0) this.blooms.push({ position, heading, left, size, parent, joint, key });
  }
}

/** The modules' brackets must be balanced. */
export function interpret(modules: readonly Module[], drawing: Drawing): Skeleton {
  const turtle = new Turtle(drawing);
  for (const module of modules) turtle.read(module);
  const { stems, leaves, blooms } = turtle;
  return { stems, leaves, blooms };
}
