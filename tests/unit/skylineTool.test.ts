import { Document, NodeIO } from '@gltf-transform/core';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { REFERENCE_COMMANDS } from '../../renderer/commands/references';
import { readBlockout } from '../../renderer/scene/readBlockout';
import { ground } from '../../renderer/store/displayedGround';
import { currentWorld, openDocument, useDocument } from '../../renderer/store/document';
import { useEditor } from '../../renderer/store/editor';
import { useNotices } from '../../renderer/store/notices';
import { rig } from '../../renderer/tools/cameraRig';
import { NavigationTool } from '../../renderer/tools/navigationTool';
import { fitViewTo, isOverView, lookThroughPicture } from '../../renderer/tools/pictureView';
import type { Pointer } from '../../renderer/tools/pointer';
import { pixelsBetween } from '../../renderer/tools/projection';
import { skylinesOf, SkylineTool } from '../../renderer/tools/skylineTool';
import { gridCovering } from '../../shared/landscape/grid';
import { pictureSchema } from '../../shared/world/references';
import { parseWorld } from '../../shared/world/world';
import { worldOf } from '../support/engine';
import { HEIGHT, through, WIDTH, type Line } from '../support/skyline';

vi.mock('../../renderer/store/connection', () => ({ engine: {} }));

const size = [4000, 4000] as const;
const PEAK = through([300, 450], [600, 250], [900, 450]);
const labels = () => useDocument.getState().history!.steps.map(({ label }) => label);
const lastNotice = () => useNotices.getState().notices.at(-1)?.text;

function pointerAt([x, y]: Line[number]): Pointer {
  const ray = rig.rayThrough((2 * x) / WIDTH - 1, 1 - (2 * y) / HEIGHT);
  return { x, y, ray, pressure: 1, button: 'left', ctrl: false, shift: false, alt: false };
}

function draw([first, ...rest]: Line, end: 'up' | 'cancel' = 'up') {
  const tool = new SkylineTool();
  tool.down(pointerAt(first));
  for (const point of rest) tool.move(pointerAt(point));
  tool[end]();
}

function open(layers: Record<string, unknown>[] = [], rest = {}) {
  openDocument({ world: worldOf(layers, rest), name: 'Test', path: null, notes: [] });
}

beforeEach(() => {
  open();
  useEditor.setState({ tool: 'skyline', selectedId: null });
  useNotices.setState({ notices: [] });
  ground.clear();
  ground.receive({ revision: 0, final: true, size, grid: gridCovering(size, 40), patches: [] });
  rig.reset(undefined);
  rig.resize(WIDTH / HEIGHT);
  rig.showFromGround();
});

describe('the skyline tool', () => {
  it('keeps a crest under the line that was drawn, in one step of a valid document', () => {
    draw(PEAK);
    const [{ points }] = skylinesOf(currentWorld()!.layers[0]);
    const misses = PEAK.map(([x, y]) => Math.min(...points.map((point) => pixelsBetween(point, { x, y }))));
    expect(Math.max(...misses)).toBeLessThan(2);
    expect(labels()).toEqual(['New world', 'Draw skyline']);
    expect(parseWorld(JSON.parse(JSON.stringify(currentWorld())))).toEqual(currentWorld());
  });

  it('goes under erosion that is yet to come, and over erosion that is done', () => {
    draw(PEAK);
    expect(currentWorld()!.layers[0].stage).toBe('shape');
    open([{ kind: 'erosion' }]);
    draw(PEAK);
    expect(currentWorld()!.layers[1].stage).toBe('retouch');
  });

  it('changes nothing on a click, from the map view, on a locked layer or when cancelled', () => {
    draw(PEAK, 'cancel');
    draw([[600, 300]]);
    expect(lastNotice()).toMatch(/Drag across/);
    open([{ kind: 'skyline', locked: true }]);
    useEditor.setState({ selectedId: 'skyline' });
    draw(PEAK);
    expect(lastNotice()).toMatch(/is locked/);
    useEditor.setState({ selectedId: null });
    rig.showMap();
    draw(PEAK);
    expect(lastNotice()).toMatch(/straight above/);
    expect(labels()).toEqual(['New world']);
  });

  it('deletes the skyline that was clicked', () => {
    draw(PEAK);
    draw(through([200, 480], [500, 440], [1000, 480]));
    const [, second] = skylinesOf(currentWorld()!.layers[0]);
    draw([[600, 252]]);
    expect(new SkylineTool().deleteSelection()).toBe(true);
    expect(skylinesOf(currentWorld()!.layers[0])).toEqual([second]);
  });
});

it('keeps a locked camera still, and says so', () => {
  REFERENCE_COMMANDS.lockCamera.run();
  const [{ position, forward }, navigation] = [rig, new NavigationTool()];
  navigation.down(pointerAt([600, 600]));
  navigation.move(pointerAt([700, 650]));
  navigation.zoom(pointerAt([600, 600]).ray, 200);
  rig.frameAll();
  rig.showMap();
  ground.shown!.height.fill(900);
  rig.followGround();
  expect([rig.position, rig.forward]).toEqual([position, forward]);
  expect(lastNotice()).toMatch(/camera is locked/);
  REFERENCE_COMMANDS.lockCamera.run();
  rig.showMap();
  expect(rig.position).not.toEqual(position);
});

describe('a reference picture', () => {
  const pictureOf = (fit: string) =>
    pictureSchema.parse({ asset: 'a'.repeat(64), fileName: 'a.png', aspect: 1.2, camera: rig.camera, fit });

  it('zooms the view to fit it whole, or to fill the window', () => {
    const [whole, filling] = [pictureOf('whole'), pictureOf('fill')];
    lookThroughPicture(whole);
    expect(rig.focalLength).toBeCloseTo((35 * 1.2) / 1.5);
    rig.resize(0.8);
    fitViewTo(whole);
    expect(rig.focalLength).toBe(35);
    fitViewTo(filling);
    expect(rig.focalLength).toBeCloseTo((35 * 1.2) / 0.8);
  });

  it('travels with the view while it is lined up, and stays where the camera is locked', () => {
    open([], { references: { picture: pictureOf('whole') } });
    const picture = () => currentWorld()!.references.picture!;
    rig.move([100, 0, 0]);
    expect(isOverView(picture())).toBe(false);
    REFERENCE_COMMANDS.lineUp.run();
    rig.move([100, 0, 0]);
    REFERENCE_COMMANDS.lockCamera.run();
    expect([isOverView(picture()), rig.isLocked, picture().camera.position[0]]).toEqual([true, true, 200]);
    expect(labels()).toEqual(['New world', 'Line up picture']);
  });
});

describe('a blockout', () => {
  function glbOf(indices = [0, 1, 2]) {
    const document = new Document();
    const buffer = document.createBuffer();
    const accessor = () => document.createAccessor().setBuffer(buffer);
    const primitive = document
      .createPrimitive()
      .setAttribute(
        'POSITION',
        accessor()
          .setType('VEC3')
          .setArray(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0)),
      )
      .setIndices(accessor().setArray(Uint16Array.from(indices)));
    const shape = document
      .createNode()
      .setMesh(document.createMesh().addPrimitive(primitive))
      .setScale([10, 30, 1]);
    const lens = document
      .createCamera()
      .setAspectRatio(2)
      .setYFov(2 * Math.atan(9 / 50));
    const parent = document.createNode().setTranslation([100, 5, -200]);
    document
      .createScene()
      .addChild(parent.addChild(shape).addChild(document.createNode('Shot').setCamera(lens)));
    return new NodeIO().writeBinary(document);
  }

  function glbDescribing(json: object) {
    const text = Buffer.from(JSON.stringify({ asset: { version: '2.0' }, ...json }).padEnd(400));
    const header = Uint32Array.of(0x46546c67, 2, 20 + text.length, text.length, 0x4e4f534a);
    return Buffer.concat([Buffer.from(header.buffer), text]);
  }

  it('arrives in metres with z up, and with its camera', async () => {
    const { triangles, cameras } = await readBlockout(await glbOf());
    expect(Array.from(triangles, Math.round)).toEqual([100, 200, 5, 110, 200, 5, 100, 200, 35]);
    const [{ name, position, target, focalLength }] = cameras;
    expect([name, position.map(Math.round), target.map(Math.round)]).toEqual([
      'Shot',
      [100, 200, 5],
      [100, 300, 5],
    ]);
    expect(focalLength).toBeCloseTo(50);
  });

  it.each([
    [/not a binary glTF/, async () => Buffer.from('{ "asset": { "version": "2.0" } }')],
    [/cut short/, async () => (await glbOf()).subarray(0, -8)],
    [/damaged/, async () => (await glbOf()).fill(0, 24, 60)],
    [/damaged/, () => glbOf([0, 1, 7])],
    [/damaged/, async () => glbDescribing({ buffers: 7 })],
    [
      /another file, “rock.bin”/,
      async () => glbDescribing({ buffers: [{ uri: 'rock.bin', byteLength: 4 }] }),
    ],
    [/Draco/, async () => glbDescribing({ extensionsRequired: ['KHR_draco_mesh_compression'] })],
    [/no meshes/, async () => glbDescribing({})],
  ])('is refused: %s', async (why, bytesOf) => {
    await expect(readBlockout(await bytesOf())).rejects.toThrow(why);
  });
});
