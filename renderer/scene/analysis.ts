import { Group } from 'three';
import type { SceneUniforms } from './uniforms';
import type { ScenePart, Viewpoint } from './viewpoint';

export class Analysis extends Group implements ScenePart {
  constructor(_uniforms: SceneUniforms, _wake: () => void) {
    super();
  }

  update(_view: Viewpoint): boolean {
    return true;
  }

  override dispose(): void {}
}
