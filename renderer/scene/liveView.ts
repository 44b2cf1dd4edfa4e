// Draws the viewport's frames: none while nothing changes, small ones while things move on a slow card, and one at
// full size when they stop.
import type { PerspectiveCamera, WebGLRenderer } from 'three';
import type { Quality } from '../../shared/protocol/messages';
import { useCursor } from '../store/cursor';
import { ground } from '../store/displayedGround';
import { currentWorld, useDocument } from '../store/document';
import { useEditor } from '../store/editor';
import { advancePlayhead, presentMoment, usePlayhead } from '../store/playhead';
import { useResults } from '../store/results';
import { rig } from '../tools/cameraRig';
import { TOOLS } from '../tools/catalogue';
import { busyTool } from '../tools/editingTools';
import { navigationTool } from '../tools/navigationTool';
import { FrameGate } from './frameGate';
import { LandscapeScene, type FrameReport } from './landscapeScene';
import { Pace, pixelRatioAfter } from './pace';
import { advanceTrail, useTrail } from '../store/trail';
import { walkTool } from '../tools/walk/walkTool';
import { useGait } from '../store/gait';

/** A frame after a pause must not fly the whole pause. */
const LONGEST_STEP_SECONDS = 0.1;
/** Grass recovers by the clock, however slow the frames, but not by the whole of a pause. */
const LONGEST_RECOVERY_SECONDS = 1;
/** Stillness for this long is rest. */
const REST_MS = 150;
/** A slow full frame would hold up what comes next, so rest comes later in a drag, or while more is on its way. */
const LATE_REST_MS = 900;

const SHOWN_RESULTS = ['water', 'roads', 'settlements', 'forest', 'motion', 'status'] as const;

/** What the view needs of its canvas. */
export interface Screen {
  readonly renderer: WebGLRenderer;
  readonly camera: PerspectiveCamera;
  /** The viewport's element, which tells whether the picture is finished. */
  readonly element: HTMLElement;
  /** Device pixels to a CSS pixel, at rest. */
  readonly fullRatio: () => number;
  /** Asks for `tick` to be called at the screen's next refresh. */
  readonly requestTick: () => void;
}

const poseOfRig = (): string => [rig.position, rig.forward, rig.halfWidth].join();

const isDragging = (): boolean =>
  !navigationTool.isIdle || Boolean(busyTool()) || Boolean(useDocument.getState().draft);

export class LiveView {
  private readonly scene: LandscapeScene;
  private readonly gate: FrameGate;
  private readonly pace = new Pace();
  private readonly unsubscribers: readonly (() => void)[];
  private isStale = true;
  private movedAt = -Infinity;
  private pose = poseOfRig();
  private drawn: FrameReport & { halvings: number } = { complete: false, plantsDrawn: 0, halvings: 0 };

  constructor(
    private readonly screen: Screen,
    quality: Quality,
  ) {
    this.scene = new LandscapeScene(screen.renderer, { quality, showsAids: true, wake: this.wake });
    this.gate = new FrameGate(screen.renderer.getContext() as WebGL2RenderingContext);
    this.unsubscribers = this.watchStores();
    this.wake();
  }

  /** The picture may have changed. */
  readonly wake = (): void => {
    this.isStale = true;
    this.tellProgress();
    this.screen.requestTick();
  };

  /** Moves on by some seconds of the clock, and draws if that is called for. */
  tick(seconds: number): void {
    const isTravelling = navigationTool.advance(Math.min(seconds, LONGEST_STEP_SECONDS));
    const isInGrass = walkTool.isWalking && useResults.getState().motion.sward !== null;
    const isRecovering = advanceTrail(
      Math.min(seconds, LONGEST_RECOVERY_SECONDS),
      isInGrass ? walkTool.feet : null,
    );
    const isPlaying = advancePlayhead();
    if (isPlaying) this.movedAt = performance.now();
    let isCardBusy = !this.gate.tryOpen();
    if (!isCardBusy) {
      const halvings = this.isMoving ? this.pace.halvings(this.screen.fullRatio()) : 0;
      isCardBusy = this.isStale || (halvings === 0 && this.drawn.halvings > 0);
      if (isCardBusy) this.draw(halvings);
    }
    // A frame is watched until the card has finished it, as that is how it is timed.
    if (isTravelling || isRecovering || isPlaying || isCardBusy || this.drawn.halvings > 0)
      this.screen.requestTick();
  }

  /** Draws at once, by default at full size. */
  draw(halvings = 0): void {
    const { renderer, camera, fullRatio } = this.screen;
    const world = currentWorld();
    this.isStale = false;
    if (!world || renderer.getContext().isContextLost()) return;
    const ratio = pixelRatioAfter(halvings, fullRatio());
    if (ratio !== renderer.getPixelRatio()) renderer.setPixelRatio(ratio);
    const shot = {
      eye: rig.position,
      forward: rig.forward,
      halfWidth: rig.halfWidth,
      ...presentMoment(world),
    };
    this.drawn = { ...this.scene.draw(shot, camera), halvings };
    this.gate.close((milliseconds) => this.pace.record(halvings, milliseconds));
    this.tell('data-plants-drawn', String(this.drawn.plantsDrawn));
    this.tellProgress();
  }

  dispose(): void {
    for (const unsubscribe of this.unsubscribers) unsubscribe();
    this.scene.dispose();
    this.gate.dispose();
  }

  private get isMoving(): boolean {
    const isMoreComing = isDragging() || !this.drawn.complete || useResults.getState().status === 'computing';
    return performance.now() - this.movedAt < (isMoreComing ? LATE_REST_MS : REST_MS);
  }

  private move(): void {
    this.movedAt = performance.now();
    this.wake();
  }

  /** The rig also speaks when new ground has left it where it was. */
  private followRig(): void {
    const before = this.pose;
    this.pose = poseOfRig();
    if (this.pose === before) this.wake();
    else this.move();
  }

  private tellProgress(): void {
    const { isStale, drawn } = this;
    this.tell('aria-busy', String(isStale || !drawn.complete || drawn.halvings > 0));
  }

  private tell(attribute: string, value: string): void {
    const { element } = this.screen;
    if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
  }

  private watchStores(): (() => void)[] {
    const { wake } = this;
    return [
      ground.subscribe((dab) => (dab ? this.move() : wake())),
      rig.subscribe(() => this.followRig()),
      useDocument.subscribe(({ draft }) => (draft ? this.move() : wake())),
      useEditor.subscribe(wake),
      useTrail.subscribe(wake),
      useGait.subscribe(({ gait }, before) => gait !== before.gait && this.screen.requestTick()),
      usePlayhead.subscribe((now, before) => (now.seconds === before.seconds ? wake() : this.move())),
      useCursor.subscribe(({ point }, before) => {
        if (!TOOLS[useEditor.getState().tool].paints || point === before.point) return;
        if (point) this.move();
        else wake();
      }),
      useResults.subscribe(
        (now, before) => SHOWN_RESULTS.some((part) => now[part] !== before[part]) && wake(),
      ),
    ];
  }
}
