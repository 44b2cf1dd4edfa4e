// Plain pointers that look through the editor's camera, for testing tools without a page.
import { ground } from '../../renderer/store/displayedGround';
import { openDocument } from '../../renderer/store/document';
import { useEditor } from '../../renderer/store/editor';
import { useNotices } from '../../renderer/store/notices';
import { rig } from '../../renderer/tools/cameraRig';
import type { Pointer } from '../../renderer/tools/pointer';
import { pixelOf, viewportPixels } from '../../renderer/tools/projection';
import type { EditingTool } from '../../renderer/tools/tool';
import { gridCovering } from '../../shared/landscape/grid';
import type { Vec3 } from '../../shared/math/vector';
import type { World } from '../../shared/world/world';

/** Opens a world on level ground, seen from the south. */
export function openOnLevelGround(world: World) {
  const { size } = world;
  openDocument({ world, name: 'Test', path: null, notes: [] });
  useEditor.setState({ tool: 'navigate', selectedId: null });
  useNotices.setState({ notices: [] });
  ground.clear();
  ground.receive({ revision: 0, final: true, size, grid: gridCovering(size, size[0] / 128), patches: [] });
  rig.resize(viewportPixels.width / viewportPixels.height);
  rig.frameAll();
}

export function pointerAt(x: number, y: number, more: Partial<Pointer> = {}): Pointer {
  const ray = rig.rayThrough((2 * x) / viewportPixels.width - 1, 1 - (2 * y) / viewportPixels.height);
  return { x, y, ray, pressure: 1, button: 'left', ctrl: false, shift: false, alt: false, ...more };
}

export function pointerOn(point: Vec3, more: Partial<Pointer> = {}): Pointer {
  const { x, y } = pixelOf(point)!;
  return pointerAt(x, y, more);
}

/** With one pointer, it is a click. */
export function drag(tool: EditingTool, first: Pointer, ...rest: Pointer[]) {
  tool.down(first);
  for (const pointer of rest) tool.move(pointer);
  tool.up();
}

export const lastNotice = () => useNotices.getState().notices.at(-1)?.text;
