// Draws lines, handles and labels over the picture. They are given in metres, and keep their size on screen.
import type { Vec3 } from '../../../shared/math/vector';
import type { World } from '../../../shared/world/world';
import type { Shown } from '../../store/displayedGround';
import { pixelOf, viewportPixels } from '../../tools/projection';

export interface LineStyle {
  readonly colour: string;
  readonly width?: number;
  readonly dashed?: boolean;
  readonly opacity?: number;
}

export interface HandleStyle {
  readonly colour: string;
  readonly shape?: 'circle' | 'square';
  readonly hollow?: boolean;
  /** Selected, or under the pointer. */
  readonly lit?: boolean;
}

/** Draws one tool's marks, if they are wanted. It is called again whenever the picture may have changed. */
export type Guide = (pen: Pen, world: World, shown: Shown) => void;

/** Every mark has a dark edge, so that it shows on snow too. */
const EDGE = '#000000a0';
const FONT = '11px "Inter Variable", sans-serif';

export class Pen {
  constructor(private readonly context: CanvasRenderingContext2D) {}

  line(points: readonly Vec3[], { colour, width = 2, dashed = false, opacity = 1 }: LineStyle): void {
    const { context } = this;
    this.trace(points);
    context.globalAlpha = opacity;
    context.lineJoin = context.lineCap = 'round';
    context.setLineDash(dashed ? [4, 6] : []);
    this.stroke(EDGE, width + 1.5);
    this.stroke(colour, width);
    context.setLineDash([]);
    context.globalAlpha = 1;
  }

  /** A faint line with no edge, for where there are hundreds. */
  streak(points: readonly Vec3[], colour: string, opacity: number): void {
    this.trace(points);
    this.context.globalAlpha = opacity;
    this.stroke(colour, 1.25);
    this.context.globalAlpha = 1;
  }

  handle(point: Vec3, { colour, shape = 'circle', hollow = false, lit = false }: HandleStyle): void {
    const { context } = this;
    const pixel = pixelOf(point);
    if (!pixel) return;
    const radius = lit ? 6 : 4;
    context.beginPath();
    if (shape === 'circle') context.arc(pixel.x, pixel.y, radius, 0, 2 * Math.PI);
    else context.rect(pixel.x - radius, pixel.y - radius, 2 * radius, 2 * radius);
    this.stroke(EDGE, 4);
    context.fillStyle = hollow ? '#1f2022' : colour;
    context.fill();
    this.stroke(lit ? '#fff' : colour, 1.5);
  }

  /** Text above and to the right of a point. */
  label(point: Vec3, text: string): void {
    const { context } = this;
    const pixel = pixelOf(point);
    if (!pixel || pixel.x > viewportPixels.width || pixel.y < 0) return;
    // Setting a font, even the same one, makes the browser work out the page's styles again.
    if (context.font !== FONT) context.font = FONT;
    context.beginPath();
    context.roundRect(pixel.x + 9, pixel.y - 24, context.measureText(text).width + 10, 17, 4);
    context.fillStyle = EDGE;
    context.fill();
    context.fillStyle = '#fff';
    context.fillText(text, pixel.x + 14, pixel.y - 11.5);
  }

  private trace(points: readonly Vec3[]): void {
    this.context.beginPath();
    let lifted = true;
    for (const pixel of points.map(pixelOf)) {
      if (pixel) this.context[lifted ? 'moveTo' : 'lineTo'](pixel.x, pixel.y);
      lifted = !pixel;
    }
  }

  private stroke(colour: string, width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke();
  }
}
