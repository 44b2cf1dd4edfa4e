import { describe, expect, it } from 'vitest';
import { buildAll } from '../../main/buildings/buildAll';
import { importPart } from '../../main/buildings/importPart';
import { BuildingMesher } from '../../shared/buildings/buildingMesh';
import { MATERIAL_NAMES } from '../../shared/buildings/materials';
import { BUILT_IN_PARTS, PART_STRIDE } from '../../shared/buildings/parts';
import { DETAILS, FACE, PIECE, PIECE_STRIDE, vectorAt } from '../../shared/buildings/pieces';
import { STYLE_RULES } from '../../shared/buildings/styleRules';
import { STYLE_NAMES, STYLES } from '../../shared/buildings/styles';
import { checkShapes } from '../../shared/grammar/shapes/checkShapes';
import { rangeOf } from '../../shared/math/scalar';
import { cross, dot, length } from '../../shared/math/vector';
import { PAPER_RULES, WINDOW_OBJ } from '../support/buildings';
import { redRock } from '../support/glbFiles';

const objPart = (text: string) => importPart({ file: Buffer.from(text), fileName: 'window.obj' });
const parts = [...BUILT_IN_PARTS, await objPart(WINDOW_OBJ)];

function derive(
  rules: string,
  { key = 1, width = 10, depth = 10, detail = DETAILS.near as number, sliders = {} } = {},
) {
  const { pieces, buildings } = buildAll(
    [{ lot: { x: 0, y: 0, rotation: 0, width, depth, key }, rules, sliders }],
    parts,
    rules,
  );
  const rows = Array.from({ length: pieces.length / PIECE_STRIDE }, (_, i) =>
    pieces.subarray(i * PIECE_STRIDE, (i + 1) * PIECE_STRIDE),
  );
  return Object.assign(
    rows.filter((row) => row[PIECE.flags] & detail),
    { building: buildings[0] },
  );
}

const widthsOf = (rules: string) =>
  derive(rules).map((row) => Number(length(vectorAt(row, PIECE.across)).toFixed(4)));

/** By the divergence theorem, with the floor at zero. */
function volumeOf(rules: string) {
  const [{ positions }] = derive(rules)
    .reduce((mesher, row) => mesher.add(row), new BuildingMesher(parts))
    .meshes();
  let volume = 0;
  for (let at = 0; at < positions.length; at += 9)
    volume +=
      dot(vectorAt(positions, at), cross(vectorAt(positions, at + 3), vectorAt(positions, at + 6))) / 6;
  return volume;
}

describe('operations', () => {
  it('the paper’s rules give 280 windows on a 10 m lot, over four plain faces', () => {
    const pieces = derive(PAPER_RULES);
    const windows = pieces.filter((row) => row[PIECE.part] !== FACE);
    expect(windows).toHaveLength(280);
    expect(
      new Set(windows.map((row) => vectorAt(row, PIECE.origin).join() + vectorAt(row, PIECE.across).join()))
        .size,
    ).toBe(280);
    expect(rangeOf(windows.map((row) => row[2]))).toEqual([3, 9]);
    expect(pieces.filter((row) => row[PIECE.part] === FACE && row[PIECE.up + 2] === 3)).toHaveLength(4);
  });

  it('coarser details are the derivation stopped early', () => {
    const faces = (detail: number) => derive(PAPER_RULES, { detail }).map((row) => row[PIECE.part]);
    expect(faces(DETAILS.middle)).toEqual(Array(284).fill(FACE));
    expect(faces(DETAILS.far)).toEqual(Array(4).fill(FACE));
  });

  it.each([
    ['Split("x") { 2: A, ~1: A, ~3: A }', [2, 2, 6]],
    ['Split("x") { 8: A, ~1: A, 8: A }', [8, 2]],
    ['Repeat("x") { 3: A }', [3.3333, 3.3333, 3.3333]],
    ['Repeat("x") { 50: A }', [10]],
    ['Repeat("x") { 1: A, ~4: A }', [1, 4, 1, 4]],
  ])('%s', (successor, widths) => {
    expect(widthsOf(`Lot -> ${successor}`)).toEqual(widths);
  });

  it.each([
    ['', 400],
    ['gableRoof(45, 0, 0)', 400 + (10 * 5 * 10) / 2],
    ['hipRoof(45, 0, 0)', 400 + (100 * 5) / 3],
  ])('a mass under "%s" holds its analytic volume', (roof, volume) => {
    const rules = `Lot -> extrude(4) FaceSplit { sides: Wall, top: ${roof ? roof.replace(')', ') { edges: NIL }') : 'Deck'} }`;
    expect(volumeOf(rules) / volume).toBeCloseTo(1, 2);
  });

  it('a flat roof has a parapet round its deck', () => {
    expect(volumeOf('Lot -> flatRoof(1, 0.5)')).toBeCloseTo(100 - 81, 3);
  });

  it('colour and material are handed down', () => {
    const [face] = derive('Lot -> material("brick") colour("#ff0000") A\nA -> Split("x") { ~1: B }');
    expect([...face.subarray(PIECE.colour, PIECE.part)]).toEqual([1, 0, 0, MATERIAL_NAMES.indexOf('brick')]);
  });

  it('conditions end a recursion, and sliders reach them', () => {
    const rules = 'slider least "Least" 1 9 2\nLot : width > least -> Split("x") { ~1: Lot, ~1: Lot }';
    expect([derive(rules).length, derive(rules, { sliders: { least: 6 } }).length]).toEqual([8, 2]);
  });

  it('rules are drawn with their probabilities', () => {
    const kept = derive('Lot -> Repeat("x") { 0.005: Bay }\nBay -> Wall @ 0.3\nBay -> NIL @ 0.7').length;
    expect(kept / 2000).toBeCloseTo(0.3, 1);
  });
});

describe('errors', () => {
  it.each([
    ['Lot -> extrude(4) A\nA -> Split("w") { 1: B }', /Line 2 .*no axis/],
    ['Lot -> A\n\nA -> insert("gone.obj")', /Line 3 .*no part "gone.obj"/],
    ['Lot -> extrude(tall)', /Line 1 .*tall/],
    ['Lot -> A\nA -> Split("x") { 1: B', /Line 2 /],
    ['Lot -> extrude(1 / 0)', /Line 1 /],
    ['Lot -> A\nA -> move(0, 1, 0) A', /Line 2 .*"A" never ends/],
    ['Lot -> extrude(1) A\nA -> FaceSplit { all: extrude(1) A }', /Line 2 /],
    ['Lot -> Repeat("x") { 1e-9: Repeat("z") { 1e-9: A } }', /Line 1 .*200,000 shapes/],
  ])('%j', (rules, message) => {
    expect(() => derive(rules)).toThrow(message);
    expect(checkShapes(rules, [], {}).problems[0].severity).toBe('error');
  });
});

it.each(STYLE_NAMES)('every %s has a door to the street and a roof, and none is like another', (style) => {
  const { lotWidth: width, lotDepth: depth } = STYLES[style];
  const houses = Array.from({ length: 60 }, (_, key) => derive(STYLE_RULES[style], { key, width, depth }));
  for (const { building } of houses) {
    expect(building.doors).toHaveLength(1);
    expect(Math.abs(building.doors[0].rotation)).toBeLessThan(0.1);
    expect(building.masses.some(({ isRoof }) => isRoof)).toBe(true);
  }
  expect(new Set(houses.map((pieces) => pieces.join())).size).toBe(60);
  expect(new Set(houses.map((pieces) => pieces.length)).size).toBeGreaterThan(12);
  for (const side of [4, 200])
    expect(
      derive(STYLE_RULES[style], { width: side, depth: side }).every((row) => row.every(Number.isFinite)),
    ).toBe(true);
  expect(checkShapes(STYLE_RULES[style], [], {}).problems).toEqual([]);
});

describe('imported parts', () => {
  it.each([
    WINDOW_OBJ.replaceAll('\n', '\r\n'),
    `\ufeff# A window\nmtllib /nowhere.mtl\n${WINDOW_OBJ.replace('1 2 3 4', '-4/1 -3/1 \\\n-2/1 -1/1')}`,
    WINDOW_OBJ.replaceAll(' ', '\t').replace('2', '2.0E+0'),
  ])('reads %j', async (text) => {
    expect(await objPart(text)).toEqual(parts.at(-1));
  });

  it.each([
    ['', 'it has no faces'],
    ['v 0,5 0 0', 'line 1 does not give three numbers'],
    ['v 0 0 0\nf 1 2 3', 'line 2 names a point, 2,'],
  ])('refuses %j', async (text, message) => {
    await expect(objPart(text)).rejects.toThrow(`window.obj cannot be used: ${message}`);
  });

  it('a GLB keeps its colour, and fills the unit box', async () => {
    const { vertices } = await importPart({ file: await redRock(), fileName: 'rock.glb' });
    for (const axis of [0, 1, 2])
      expect(rangeOf(vertices.filter((_, i) => i % PART_STRIDE === axis))).toEqual([0, 1]);
    expect(vertices[6]).toBeGreaterThan(3 * vertices[7]);
  });
});
