// Walk mode: the keys move a walker, who carries the camera at eye height.
import { BODY, Walker } from '../../../shared/collision/walker';
import { stationsOf } from '../../../shared/landscape/roads';
import { clamp, rangeOf } from '../../../shared/math/scalar';
import { add, length, subtract, type Vec3 } from '../../../shared/math/vector';
import type { Camera } from '../../../shared/world/camera';
import { useCursor } from '../../store/cursor';
import { ground, type Shown } from '../../store/displayedGround';
import { useDocument } from '../../store/document';
import { useEditor } from '../../store/editor';
import { focusedGround } from '../../store/focusedGround';
import { useGait } from '../../store/gait';
import { useResults } from '../../store/results';
import { EYE_HEIGHT } from '../airspace';
import { rig } from '../cameraRig';
import { along, pickVisible } from '../pick';
import type { Ray } from '../pointer';
import { Obstacles } from './obstacles';

const RUN = 3;
const TURN_RADIANS_PER_SECOND = 1.6;
/** Obstacles are gathered again after this many metres, however long a frame is. */
const LEG = 8;
/** After a kerb or a fall the eye catches up with the feet at this rate a second, until it is this near. */
const EASING = { rate: 12, arrived: 0.002 };
/** A rise or fall that is steeper than this is a step, which the eye eases over. */
const STEP_SLOPE = 1.5;

interface Urge {
  readonly right?: number;
  readonly ahead?: number;
  readonly turn?: number;
  readonly tilt?: number;
  readonly run?: number;
}

/** By physical key, so that the cluster holds on any layout. */
const KEYS: Partial<Record<string, Urge>> = {
  KeyW: { ahead: 1 },
  KeyS: { ahead: -1 },
  KeyA: { right: -1 },
  KeyD: { right: 1 },
  ArrowUp: { ahead: 1 },
  ArrowDown: { ahead: -1 },
  ArrowLeft: { turn: -1 },
  ArrowRight: { turn: 1 },
  PageUp: { tilt: 1 },
  PageDown: { tilt: -1 },
  ShiftLeft: { run: 1 },
  ShiftRight: { run: 1 },
};

function insideWorld({ size }: Shown, point: Vec3): Vec3 {
  const [x, y] = size.map((side, axis) => clamp(point[axis], BODY.radius - side / 2, side / 2 - BODY.radius));
  return [x, y, point[2]];
}

class WalkTool {
  /** Where the camera was before the last walk. */
  viewBefore: Camera | null = null;
  private readonly walker = new Walker();
  private readonly held = new Set<string>();
  private obstacles: Obstacles | null = null;
  /** How far the eye is above where it belongs. */
  private lag = 0;

  constructor() {
    // The ground goes when another world is opened.
    ground.subscribe(() => {
      if (!ground.shown) this.viewBefore = null;
    });
  }

  get isWalking(): boolean {
    return this.obstacles !== null;
  }

  get feet(): Vec3 {
    return this.walker.feet;
  }

  /** Stands on the first thing that any of some rays meets, or else under the camera. */
  async start(rays: readonly Ray[]): Promise<void> {
    if (this.isWalking || !rig.mayMove()) return;
    const obstacles: Obstacles = new Obstacles(() => this.obstacles === obstacles && this.findFooting());
    await obstacles.loadBlockout();
    const { shown } = ground;
    if (!shown || this.isWalking) return;
    const spot = rays.map((ray) => spotAlong(ray, shown, obstacles)).find(Boolean) ?? rig.position;
    this.viewBefore = rig.camera;
    this.obstacles = obstacles;
    this.lag = 0;
    const unsubscribers = this.followWorld(obstacles);
    rig.pickUp(() => {
      for (const unsubscribe of unsubscribers) unsubscribe();
      this.obstacles = null;
      this.letGo();
      useGait.setState({ gait: null });
    });
    rig.turn(turnAlongRoad(spot, rig.heading), -rig.pitch);
    this.standAt(spot);
    useCursor.setState({ point: null });
    useGait.setState({ gait: 'walking' });
  }

  /** Leaves the camera where it is. */
  stop(): void {
    if (this.isWalking) rig.drop();
  }

  /** Whether the key is one of the walker's. */
  key(code: string, pressed: boolean): boolean {
    if (!this.isWalking || !KEYS[code]) return false;
    const isNews = pressed !== this.held.has(code);
    if (pressed) this.held.add(code);
    else this.held.delete(code);
    // This asks for the frame that sets off.
    if (isNews && this.isUrged) this.carryCamera();
    return true;
  }

  letGo(): void {
    this.held.clear();
  }

  /** Walks on for some time, and says whether there is more to come. */
  advance(seconds: number): boolean {
    if (!this.isUrged && this.lag === 0) return false;
    const [turn, tilt] = [this.urge('turn'), this.urge('tilt')];
    if (turn || tilt)
      rig.turn(turn * TURN_RADIANS_PER_SECOND * seconds, tilt * TURN_RADIANS_PER_SECOND * seconds);
    this.lag = Math.abs(this.lag) < EASING.arrived ? 0 : this.lag * Math.exp(-EASING.rate * seconds);
    this.travel(useGait.getState().pace.walking * (this.urge('run') ? RUN : 1) * seconds);
    this.carryCamera();
    return true;
  }

  private get isUrged(): boolean {
    return (['right', 'ahead', 'turn', 'tilt'] as const).some((way) => this.urge(way) !== 0);
  }

  private urge(way: keyof Urge): number {
    return Math.sign([...this.held].reduce((sum, code) => sum + (KEYS[code]?.[way] ?? 0), 0));
  }

  private travel(metres: number): void {
    const { walker, obstacles } = this;
    const [right, ahead] = [this.urge('right'), this.urge('ahead')];
    if (!obstacles || !ground.shown || (right === 0 && ahead === 0)) return;
    const bearing = rig.heading + Math.atan2(right, ahead);
    const from = walker.feet;
    for (let left = metres; left > 0; left -= LEG) {
      const around = obstacles.around(ground.shown, walker.feet[0], walker.feet[1]);
      if (around.isComplete) walker.walk(around, [Math.sin(bearing), Math.cos(bearing)], Math.min(left, LEG));
    }
    const [east, north, rise] = subtract(walker.feet, from);
    if (Math.abs(rise) > STEP_SLOPE * Math.hypot(east, north))
      this.lag = Math.max(this.lag - rise, -BODY.step);
  }

  /** Keeps the walker on the ground as that changes, and gives what stops that. */
  private followWorld(obstacles: Obstacles): (() => void)[] {
    const parts = ['water', 'roads', 'settlements', 'forest'] as const;
    return [
      ground.subscribe(() => this.findFooting()),
      focusedGround.subscribe(() => this.findFooting()),
      useResults.subscribe(
        (now, before) => parts.some((part) => now[part] !== before[part]) && this.findFooting(),
      ),
      useDocument.subscribe(() => void obstacles.loadBlockout()),
      useEditor.subscribe((now, before) => (now.tool !== before.tool || now.cameraLocked) && this.stop()),
    ];
  }

  private findFooting(): void {
    this.standAt(this.walker.feet);
  }

  private standAt(point: Vec3): void {
    const { shown } = ground;
    if (!shown || !this.obstacles) return this.stop();
    const spot = insideWorld(shown, point);
    this.walker.place(this.obstacles.around(shown, spot[0], spot[1]), spot);
    if (length(subtract(this.eye, rig.position)) > 0) this.carryCamera();
  }

  private get eye(): Vec3 {
    return add(this.walker.feet, [0, 0, EYE_HEIGHT + this.lag]);
  }

  private carryCamera(): void {
    rig.carryTo(this.eye);
  }
}

/** The least turn that faces along the road at a spot. It is none off the roads. */
function turnAlongRoad([x, y]: Vec3, heading: number): number {
  for (const road of useResults.getState().roads) {
    const stations = stationsOf(road);
    const gaps = stations.map((station) => Math.hypot(station.x - x, station.y - y));
    const [gap] = rangeOf(gaps);
    const { east, north } = stations[gaps.indexOf(gap)];
    if (gap < road.width) return Math.atan(Math.tan(Math.atan2(east, north) - heading));
  }
  return 0;
}

/** Where a ray meets the land or something built. It stops short of a wall, so as to stand on its near side. */
function spotAlong(ray: Ray, shown: Shown, obstacles: Obstacles): Vec3 | null {
  const land = pickVisible(shown, ray);
  const distances = obstacles
    .built(shown)
    .map((solid) => solid.distanceAlong?.(ray.origin, ray.direction) ?? Infinity);
  const built = Math.min(...distances);
  if (built >= (land ? length(subtract(land, ray.origin)) : Infinity)) return land;
  return along(ray, built - BODY.radius);
}

export const walkTool = new WalkTool();
