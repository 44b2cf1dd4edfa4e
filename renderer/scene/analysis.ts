// Hands `shaders/analysis.glsl` whatever is shown on the terrain. It draws nothing itself.
import {
  Color,
  DataTexture,
  Group,
  LinearFilter,
  LinearMipmapLinearFilter,
  RedFormat,
  RGBAFormat,
} from 'three';
import type { Texture, Uniform, Vector4 } from 'three';
import { sampleCount } from '../../shared/landscape/grid';
import type { ByteMap } from '../../shared/protocol/analysis';
import { followAnalysis, useAnalysis } from '../store/analysis';
import { contourIntervalOf } from '../store/analysisChoices';
import { useEditor } from '../store/editor';
import { rampOf } from './ramps';
import type { SceneUniforms } from './uniforms';
import type { ScenePart, Viewpoint } from './viewpoint';

/** A range within which no plant stands. */
const NO_RANGE = 1e-3;

/** Keeps one map on the graphics card. */
class MapTexture {
  private held: ByteMap | null = null;

  constructor(
    private readonly texture: Uniform<Texture | null>,
    private readonly placing: Uniform<Vector4>,
  ) {}

  show(map: ByteMap | null): void {
    if (map === this.held) return;
    this.texture.value?.dispose();
    this.texture.value = null;
    this.held = map;
    if (!map) return;
    const { columns, rows, cell, west, north } = map.grid;
    const isField = map.bytes.length === sampleCount(map.grid);
    this.texture.value = Object.assign(
      new DataTexture(map.bytes, columns, rows, isField ? RedFormat : RGBAFormat),
      {
        magFilter: LinearFilter,
        minFilter: isField ? LinearMipmapLinearFilter : LinearFilter,
        generateMipmaps: isField,
        anisotropy: isField ? 8 : 1,
        needsUpdate: true,
      },
    );
    const [east, south] = [1 / (cell * columns), -1 / (cell * rows)];
    this.placing.value.set(east, south, 0.5 / columns - west * east, 0.5 / rows - north * south);
  }
}

export class Analysis extends Group implements ScenePart {
  private readonly field: MapTexture;
  private readonly mask: MapTexture;
  private readonly unsubscribers: (() => void)[];

  constructor(
    private readonly uniforms: SceneUniforms,
    wake: () => void,
  ) {
    super();
    this.field = new MapTexture(uniforms.fieldMap, uniforms.fieldPlacing);
    this.mask = new MapTexture(uniforms.maskMap, uniforms.maskPlacing);
    this.unsubscribers = [useAnalysis.subscribe(wake), followAnalysis()];
  }

  update({ shown }: Viewpoint): boolean {
    const { uniforms } = this;
    const { field, mask } = useAnalysis.getState();
    const editor = useEditor.getState();
    this.field.show(field.answer);
    this.mask.show(mask.answer);
    uniforms.hasMaskMap.value = mask.answer !== null;
    uniforms.showsField.value = field.answer !== null;
    uniforms.fieldIsMask.value = editor.subject === 'mask';
    uniforms.contourInterval.value = editor.showsContours ? contourIntervalOf(editor, shown.heightRange) : 0;
    for (const [stop, colour] of rampOf(editor.subject).entries())
      new Color(colour).convertLinearToSRGB().toArray(uniforms.fieldRamp.value, 3 * stop);
    // Plants would hide what is drawn on the ground. Out of range, the canopy's tint stands in for them.
    if (field.answer || editor.showsContours) uniforms.meshRange.value = uniforms.plantRange.value = NO_RANGE;
    return !field.waiting && !mask.waiting;
  }

  override dispose(): void {
    for (const unsubscribe of this.unsubscribers) unsubscribe();
    for (const map of [this.field, this.mask]) map.show(null);
  }
}
