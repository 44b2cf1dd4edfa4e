import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { exportWorld } from '../../main/export/exportWorld';
import { findBlender } from '../../main/export/findBlender';
import { encodePng } from '../../main/formats/png';
import { SwarmShoot } from '../../main/motion/swarmFilm';
import { bodyOf } from '../../shared/animals/bodies';
import { PIECE, vectorAt } from '../../shared/buildings/pieces';
import { listsFor, placeBuilding } from '../../shared/buildings/seating';
import { groundAt } from '../../shared/landscape/sampling';
import { add, length, rotate, scale, subtract, type Vec3 } from '../../shared/math/vector';
import { ANIMAL_STRIDE, animalsAt, sizesOf, type FlockLook } from '../../shared/motion/flock';
import { SPRITE_STRIDE, spritesAt, traitsOf, type ParticleLook } from '../../shared/motion/particles';
import { USUAL_WINDS } from '../../shared/motion/wind';
import { PARTICLE_PRESETS } from '../../shared/world/particlePresets';
import { PAPER_RULES, WINDOW_OBJ } from '../support/buildings';
import { inlineEngine } from '../support/engine';
import { at, smallWorld, streetOf, swarmOf } from '../support/swarms';
import { runBlender } from './inspect';

const blender = (await findBlender()).program!;
const engine = inlineEngine();
/** Between two of the films' frames. */
const [FRAME, FRAME_RATE] = [77, 30];
const named = (name: string, kind: string, params: object) => ({ id: name, name, kind, params });
const parts = [{ asset: engine.addAsset(Buffer.from(WINDOW_OBJ)), fileName: 'window.obj' }];
const picture = {
  asset: engine.addAsset(encodePng({ width: 2, height: 1, rgba: new Uint8Array(8).fill(255) })),
  fileName: 'spark.png',
};
const lookingAt = (name: string, x: number, z: number) => ({
  id: name,
  name: `At ${name}`,
  position: [x, -104, z - 0.3],
  target: [x, -100, z],
  focalLength: 200,
});
const world = smallWorld(
  [
    named('Hamlet', 'settlement', {
      rules: PAPER_RULES,
      parts,
      lotWidth: 10,
      lotDepth: 10,
      unevenness: 0,
      density: 1,
      curves: [streetOf([0, -160], [10, -155])],
    }),
    named('Sparks', 'particles', { shape: 'image', picture, curves: [at('emitter', 50, -150)] }),
    named('Gulls', 'flock', { count: 5 }),
    named('Fire', 'particles', {
      ...PARTICLE_PRESETS.fire.params,
      lift: 2,
      curves: [at('emitter', -50, -100)],
    }),
    named('Smoke', 'particles', { turbulence: 0, opacity: 1, curves: [at('emitter', 0, -100)] }),
  ],
  {
    resolution: 65,
    timeline: { frameRate: FRAME_RATE },
    atmosphere: { cloudCover: 0 },
    cameras: [lookingAt('Fire', -50, 2.5), lookingAt('Smoke', 0, 2.5), lookingAt('Nothing', 50, 2.5)],
  },
);
const { landscape } = await swarmOf(world, engine);
const filmed = async (index: number) => {
  const swarm = landscape.parts.swarms![index];
  return { ...swarm, film: await new SwarmShoot(engine, swarm, world, USUAL_WINDS, 10).whole() };
};
const farthest = (wanted: Vec3[], found: Vec3[]) =>
  Math.max(...wanted.map((point) => Math.min(...found.map((other) => length(subtract(point, other))))));

describe.skipIf(!blender)('in Blender', () => {
  let found: {
    instances: Record<string, Vec3[]>;
    volumes: object;
    gulls: Vec3[];
    materials: string[];
    colours: Record<string, Vec3>;
  };
  beforeAll(async () => {
    const folder = await mkdtemp(join(tmpdir(), 'fellform-swarms-'));
    const { files } = await exportWorld(engine, world, join(folder, 'swarms.blend'));
    const { stdout } = await runBlender(blender, [
      files[0],
      '--python',
      join(import.meta.dirname, 'inspect_swarms.py'),
      '--',
      String(FRAME),
    ]);
    found = JSON.parse(/^SWARMS (.*)$/m.exec(stdout)![1]);
    await rm(folder, { recursive: true });
  });

  it('the same particles are alive as in the editor, within a millimetre', async () => {
    const { film, look } = await filmed(0);
    const rows = new Float32Array(SPRITE_STRIDE * film.slots);
    const count = spritesAt(
      film,
      look as ParticleLook,
      traitsOf(look as ParticleLook, film.slots),
      FRAME / FRAME_RATE,
      rows,
    );
    expect(found.instances.Sparks).toHaveLength(count);
    expect(
      farthest(
        Array.from({ length: count }, (_, i) => vectorAt(rows, SPRITE_STRIDE * i)),
        found.instances.Sparks,
      ),
    ).toBeLessThan(1e-3);
  });

  it('each gull has the editor’s place, bank and wingbeat', async () => {
    const { film, look } = await filmed(1);
    const [rows, body] = [new Float32Array(ANIMAL_STRIDE * film.slots), bodyOf('gull')];
    animalsAt(film, FRAME / FRAME_RATE, rows);
    const wanted = [...sizesOf(look as FlockLook, film.slots)].flatMap((size, slot) => {
      const [x, y, z, phase, roll, pitch, yaw, effort] = rows.subarray(ANIMAL_STRIDE * slot);
      return Array.from({ length: body.positions.length / 3 }, (_, i) => {
        const [rest, sine, cosine] = [body.positions, body.sines, body.cosines].map((column) =>
          vectorAt(column, 3 * i),
        );
        const own = add(
          rest,
          add(
            scale(sine, effort * Math.sin(2 * Math.PI * phase)),
            scale(cosine, effort * Math.cos(2 * Math.PI * phase)),
          ),
        );
        return add(
          [x, y, z],
          rotate(rotate(rotate(scale(own, size), [1, 0, 0], roll), [0, 1, 0], pitch), [0, 0, 1], yaw),
        );
      });
    });
    expect(farthest(wanted, found.gulls)).toBeLessThan(1e-3);
  });

  it('buildings have materials, and their parts are instances where the editor has them', () => {
    const [town] = landscape.parts.settlements!;
    const lists = listsFor(town);
    for (const building of town.buildings)
      placeBuilding(
        town,
        building,
        'near',
        (x, y) => groundAt({ grid: landscape.grid, height: landscape.parts.height }, x, y),
        lists,
      );
    const { count, rows } = lists.at(-1)!;
    const middles = Array.from({ length: count }, (_, i) => {
      const [origin, across, up, out] = [PIECE.origin, PIECE.across, PIECE.up, PIECE.out].map((offset) =>
        vectorAt(rows, 18 * i + offset),
      );
      return add(add(origin, out), scale(add(across, up), 0.5));
    });
    const windows = found.instances['Hamlet window.obj in plaster'];
    expect(windows).toHaveLength(560);
    expect(farthest(middles, windows)).toBeLessThan(1e-3);
    expect(found.materials).toEqual(['Building plaster', 'Building stone']);
  });

  it('smoke is a grey volume against the sky, and fire an orange one', () => {
    const { Fire: fire, Smoke: smoke, Nothing: sky } = found.colours;
    expect(found.volumes).toEqual({ Fire: 6, Smoke: 6 });
    expect(fire[0]).toBeGreaterThan(Math.max(0.8, 1.8 * fire[2]));
    expect(smoke[2] - smoke[0]).toBeLessThan(0.5 * (sky[2] - sky[0]));
  });
});
