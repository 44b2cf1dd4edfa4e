import type { PlantPart } from '../../../shared/landscape/plantModel';
import { clamp } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';
import type { Crown } from '../openness';

/** How much reaching sideways counts towards swaying, against rising. */
const SIDEWAYS_SWAY = 0.8;

/** It depends on the place alone, so that wind opens no joint and shakes no leaf from its twig. */
function swayAt([x, y, z]: Vec3): number {
  return clamp(z * z + SIDEWAYS_SWAY * Math.sqrt(x * x + y * y) * z) * Number(z > 0);
}

/** Collects the wood or the foliage of a plant of height 1. */
export class PartBuilder {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly uvs: number[] = [];
  private readonly colours: number[] = [];
  private readonly openness: number[] = [];
  private readonly wind: number[] = [];
  private readonly indices: number[] = [];

  constructor(private readonly crown: Crown) {}

  /** The index that the next vertex will have. */
  get count(): number {
    return this.openness.length;
  }

  vertex(position: Vec3, normal: Vec3, u: number, v: number, colour: Vec3, flutter = 0, shade = 1): void {
    this.positions.push(position[0], position[1], position[2]);
    this.normals.push(normal[0], normal[1], normal[2]);
    this.uvs.push(u, v);
    this.colours.push(colour[0], colour[1], colour[2]);
    this.openness.push(shade * this.crown.opennessAt(position));
    this.wind.push(swayAt(position), flutter);
  }

  /** Corners go anticlockwise as seen from the front. */
  triangle(a: number, b: number, c: number): void {
    this.indices.push(a, b, c);
  }

  build(): PlantPart {
    return {
      positions: new Float32Array(this.positions),
      normals: new Float32Array(this.normals),
      uvs: new Float32Array(this.uvs),
      colours: new Float32Array(this.colours),
      openness: new Float32Array(this.openness),
      wind: new Float32Array(this.wind),
      indices: new Uint32Array(this.indices),
    };
  }
}
