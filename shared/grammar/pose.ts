// The turtle's place and its frame of heading, left and up, with heading × left = up. They are kept as plain
// numbers, because a tree is tens of thousands of turns and few of them leave a mark.
import type { Vec3 } from '../math/vector';

/** A heading that leans less than this from a direction has no side of its own to turn to. */
const LEAST_LEAN = 1e-6;

export class Pose {
  private x = 0;
  private y = 0;
  private z = 0;
  private headingX = 0;
  private headingY = 0;
  private headingZ = 1;
  private leftX = 1;
  private leftY = 0;
  private leftZ = 0;

  get position(): Vec3 {
    return [this.x, this.y, this.z];
  }

  get heading(): Vec3 {
    return [this.headingX, this.headingY, this.headingZ];
  }

  get left(): Vec3 {
    return [this.leftX, this.leftY, this.leftZ];
  }

  get up(): Vec3 {
    return [this.upX, this.upY, this.upZ];
  }

  private get upX(): number {
    return this.headingY * this.leftZ - this.headingZ * this.leftY;
  }

  private get upY(): number {
    return this.headingZ * this.leftX - this.headingX * this.leftZ;
  }

  private get upZ(): number {
    return this.headingX * this.leftY - this.headingY * this.leftX;
  }

  copy(): Pose {
    const copy = new Pose();
    copy.x = this.x;
    copy.y = this.y;
    copy.z = this.z;
    copy.headingX = this.headingX;
    copy.headingY = this.headingY;
    copy.headingZ = this.headingZ;
    copy.leftX = this.leftX;
    copy.leftY = this.leftY;
    copy.leftZ = this.leftZ;
    return copy;
  }

  ahead(distance: number): Vec3 {
    return [
      this.x + distance * this.headingX,
      this.y + distance * this.headingY,
      this.z + distance * this.headingZ,
    ];
  }

  move(distance: number): void {
    this.x += distance * this.headingX;
    this.y += distance * this.headingY;
    this.z += distance * this.headingZ;
  }

  turn(radians: number): void {
    this.rotate(this.upX, this.upY, this.upZ, radians);
  }

  pitch(radians: number): void {
    this.rotate(this.leftX, this.leftY, this.leftZ, radians);
  }

  roll(radians: number): void {
    this.rotate(this.headingX, this.headingY, this.headingZ, radians);
  }

  /** Rolls until left is level and up points skywards. */
  level(): void {
    const lean = Math.sqrt(this.headingX ** 2 + this.headingY ** 2);
    if (lean < LEAST_LEAN) return;
    this.leftX = -this.headingY / lean;
    this.leftY = this.headingX / lean;
    this.leftZ = 0;
  }

  /** Tropism: rotates about heading × pull, by strength·|heading × pull| radians. */
  bend([pullX, pullY, pullZ]: Vec3, strength: number): void {
    const x = this.headingY * pullZ - this.headingZ * pullY;
    const y = this.headingZ * pullX - this.headingX * pullZ;
    const z = this.headingX * pullY - this.headingY * pullX;
    const lean = Math.sqrt(x * x + y * y + z * z);
    if (lean >= LEAST_LEAN) this.rotate(x / lean, y / lean, z / lean, strength * lean);
  }

  /** About a unit axis, by Rodrigues' formula. */
  private rotate(x: number, y: number, z: number, radians: number): void {
    const { headingX, headingY, headingZ, leftX, leftY, leftZ } = this;
    const cos = Math.cos(radians);
    const sin = Math.sin(radians);
    const headingAlong = (x * headingX + y * headingY + z * headingZ) * (1 - cos);
    const leftAlong = (x * leftX + y * leftY + z * leftZ) * (1 - cos);
    this.headingX = headingX * cos + (y * headingZ - z * headingY) * sin + x * headingAlong;
    this.headingY = headingY * cos + (z * headingX - x * headingZ) * sin + y * headingAlong;
    this.headingZ = headingZ * cos + (x * headingY - y * headingX) * sin + z * headingAlong;
    this.leftX = leftX * cos + (y * leftZ - z * leftY) * sin + x * leftAlong;
    this.leftY = leftY * cos + (z * leftX - x * leftZ) * sin + y * leftAlong;
    this.leftZ = leftZ * cos + (x * leftY - y * leftX) * sin + z * leftAlong;
    this.square();
  }

  /** Brings the frame back to unit lengths and right angles, so that rounding never adds up. */
  private square(): void {
    const headingLength = Math.sqrt(this.headingX ** 2 + this.headingY ** 2 + this.headingZ ** 2);
    this.headingX /= headingLength;
    this.headingY /= headingLength;
    this.headingZ /= headingLength;
    const skew = this.headingX * this.leftX + this.headingY * this.leftY + this.headingZ * this.leftZ;
    const leftLength = Math.sqrt(this.leftX ** 2 + this.leftY ** 2 + this.leftZ ** 2 - skew * skew);
    this.leftX = (this.leftX - skew * this.headingX) / leftLength;
    this.leftY = (this.leftY - skew * this.headingY) / leftLength;
    this.leftZ = (this.leftZ - skew * this.headingZ) / leftLength;
  }
}
