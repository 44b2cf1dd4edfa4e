// The editor as a test drives it: by pointer, keys and what is on the screen.
import { test as base, expect, type Page } from '@playwright/test';
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { rangeOf } from '../../shared/math/scalar';
import type { World } from '../../shared/world/world';
import {
  BROWSER,
  ELECTRON,
  launchInBrowser,
  launchOnDesktop,
  type Launch,
  type Running,
} from '../support/hosts';

export type HostName = 'browser' | 'desktop';
export type Place = [x: number, y: number];
export interface Exported {
  readonly values: Float32Array;
  readonly at: (x: number, y: number) => number;
}

/** Set SCREENSHOTS to see each step of the artist's jobs, in `test-results/`. */
const TAKES_SCREENSHOTS = Boolean(process.env.SCREENSHOTS);

/** Runs in the page. Shaders are still compiled, and everything is still sent to the card. */
function skipRasterising() {
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    Reflect.set(WebGL2RenderingContext.prototype, name, () => undefined);
}

/** Runs in the page. Headless Chromium slows to a halt under a pointer lock, even on a blank page. */
function refusePointerLock() {
  Element.prototype.requestPointerLock = () => Promise.reject(new Error('Refused'));
}

export class Editor {
  readonly faults: string[] = [];
  /** Of the square world that is open, in metres. */
  side = 4000;
  /** The heights on the map, if they are great enough to move places on it. */
  relief: Exported | null = null;
  /** Most of a test's time goes on rasterising in software. One that reads no pixels says so before it starts. */
  readsPixels = true;
  mayLockPointer = false;
  private running: Running | null = null;

  constructor(
    private readonly host: HostName,
    readonly folder: string,
  ) {}

  get page() {
    return this.running?.page as Page;
  }
  get viewport() {
    return this.page.getByRole('application', { name: 'Viewport' });
  }
  get statusBar() {
    return this.page.getByRole('contentinfo');
  }
  get layerNames() {
    return this.page.locator('.layer-name');
  }

  pathOf(name: string) {
    return resolve(this.folder, name);
  }
  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }
  field(name: string) {
    return this.page.getByRole('spinbutton', { name, exact: true });
  }
  layer(name: string) {
    return this.page.getByRole('grid', { name: 'Layers' }).getByRole('row', { name, exact: true });
  }

  /** Starts the app, first stopping it if it is running. */
  async start(options: Omit<Launch, 'folder'> = {}) {
    await this.stop();
    const watch = (page: Page) => {
      if (!this.readsPixels && !TAKES_SCREENSHOTS) void page.addInitScript(skipRasterising);
      if (!this.mayLockPointer) void page.addInitScript(refusePointerLock);
      page.on('pageerror', (error) => this.faults.push(error.message));
      page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
      page.on(
        'request',
        (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && this.faults.push(request.url()),
      );
    };
    this.running = await (this.host === 'browser' ? launchInBrowser : launchOnDesktop)(
      { folder: this.folder, ...options },
      watch,
    );
  }

  async stop() {
    await this.running?.stop();
    this.running = null;
  }

  async kill() {
    // Whatever the page says of its engine's death is no fault.
    this.page.removeAllListeners('console');
    await this.running?.kill();
    this.running = null;
  }

  /** Waits until the engine has finished and the viewport has drawn the result. */
  async settled() {
    await expect(this.page.locator('.viewport')).toHaveAttribute('aria-busy', 'false');
  }

  /** Lets the view settle, and keeps a picture of the window if those are asked for. */
  async look(name: string) {
    if (await this.viewport.isVisible()) await this.settled();
    if (TAKES_SCREENSHOTS) await this.page.screenshot({ path: base.info().outputPath(`${name}.png`) });
  }

  /** A blank world, seen as a map. */
  async startBlank(resolution = '257') {
    await this.start();
    await this.button(/^Blank/).click();
    await this.page.getByRole('combobox', { name: 'Resolution' }).selectOption(resolution);
    await this.settled();
    await this.viewport.focus();
    await this.press('7');
  }

  press(key: string) {
    return this.page.keyboard.press(key);
  }

  async menu(title: string, ...items: string[]) {
    await this.page.getByRole('toolbar', { name: 'Menus' }).getByRole('button', { name: title }).click();
    for (const name of items) await this.page.getByRole('menuitem', { name }).last().click();
    await expect(this.page.getByRole('menu')).toHaveCount(0);
  }

  /** Runs a command by its name, from the palette. */
  async command(name: string) {
    await this.press('ControlOrMeta+K');
    // Looking through the whole palette by role takes longer than most commands.
    const field = this.page.locator('input[aria-label=Command]');
    await field.fill(name);
    await this.page.locator('.palette').getByRole('menuitem', { name }).first().click();
    await expect(field).toBeHidden();
  }

  async type(field: string, text: string) {
    await this.field(field).click();
    await this.page.keyboard.type(text);
    await this.press('Enter');
  }

  /** Where a place is on the screen in the map view. */
  async onMap([x, y]: Place): Promise<Place> {
    const box = (await this.viewport.boundingBox())!;
    const fitted = Math.min(box.width, box.height) / (this.side * 1.06);
    const [low, high] = this.relief ? rangeOf(this.relief.values) : [0, 0];
    const rise = (this.relief?.at(x, y) ?? 0) - (low + high) / 2;
    // The map is seen through a 35 mm lens.
    const pixelsPerMetre = 1 / (1 / fitted - (rise * 36) / 35 / box.width);
    return [box.x + box.width / 2 + x * pixelsPerMetre, box.y + box.height / 2 - y * pixelsPerMetre];
  }

  /** Presses at the first place and drags through the rest, leaving the button down. */
  async beginStroke(first: Place, ...rest: Place[]) {
    await this.page.mouse.move(...(await this.onMap(first)));
    await this.page.mouse.down();
    for (const place of rest) await this.page.mouse.move(...(await this.onMap(place)), { steps: 3 });
  }

  async stroke(first: Place, ...rest: Place[]) {
    await this.beginStroke(first, ...rest);
    await this.page.mouse.up();
    await this.settled();
  }

  /** Does something that opens a file dialog, and answers it. */
  async withFile(name: string, opening: () => Promise<unknown>) {
    const { answerNativeDialog } = this.running!;
    await answerNativeDialog?.(this.pathOf(name));
    await opening();
    if (answerNativeDialog) return;
    await this.page.getByRole('textbox', { name: 'File name' }).fill(name);
    await this.press('Enter');
    await expect(this.page.getByRole('textbox', { name: 'File name' })).toBeHidden();
  }

  /** Drops files on the window, by their names. */
  async drop(files: Record<string, Uint8Array>) {
    const dataTransfer = await this.page.evaluateHandle(
      (entries) => {
        const transfer = new DataTransfer();
        for (const [name, text] of entries)
          transfer.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
        return transfer;
      },
      Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]),
    );
    await this.page.dispatchEvent('body', 'drop', { dataTransfer });
  }

  async export(format: string, name: string, field?: string, mostPlants?: number) {
    await this.button('Export…').click();
    await this.page.getByRole('dialog').getByText(format, { exact: true }).click();
    if (field) await this.page.getByRole('combobox', { name: 'Field' }).selectOption(field);
    if (field) await this.page.getByRole('combobox', { name: 'File' }).selectOption(name.split('.').at(-1)!);
    if (mostPlants) await this.type('Most plants', String(mostPlants));
    await this.withFile(name, () => this.button('Choose where…').click());
    await expect(this.page.getByRole('status').filter({ hasText: `Exported ${name}` })).toBeVisible({
      timeout: 180_000,
    });
    return readFile(this.pathOf(name));
  }

  /** Exports a field, and reads it by place. */
  async exportField(name: string, field = 'height'): Promise<Exported> {
    const values = new Float32Array(new Uint8Array(await this.export('Map', name, field)).buffer);
    const side = Math.sqrt(values.length);
    const sampleOf = (metres: number) => Math.round((metres / this.side + 0.5) * (side - 1));
    return { values, at: (x: number, y: number) => values[sampleOf(-y) * side + sampleOf(x)] };
  }

  async savedWorld(name: string) {
    return JSON.parse(strFromU8(unzipSync(await readFile(this.pathOf(name)))['world.json'])) as World;
  }

  /** The species and place of each plant. */
  async exportPlants(name: string) {
    const rows = String(await this.export('Plant table', name, undefined, 200_000))
      .trim()
      .split(/\r?\n/)
      .slice(1);
    return rows
      .map((row) => row.split(','))
      .map(([species, x, y, z]) => ({ species, x: Number(x), y: Number(y), z: Number(z) }));
  }

  /** Shows the map, and notes its heights, so that the pointer can find places on it. */
  async showMap(name: string) {
    this.relief = await this.exportField(name);
    await this.viewport.focus();
    await this.press('7');
    return this.relief;
  }

  /** The mean colour of the screen around a place on the map. */
  async colourAt(place: Place) {
    expect(this.readsPixels).toBe(true);
    const [x, y] = await this.onMap(place);
    const { data, channels } = decode(
      await this.page.screenshot({ clip: { x: x - 4, y: y - 4, width: 8, height: 8 } }),
    );
    const mean = (channel: number) =>
      Array.from(data)
        .filter((_, i) => i % channels === channel)
        .reduce((a, b) => a + b) /
      (data.length / channels);
    return { red: mean(0), green: mean(1), blue: mean(2) };
  }

  async history() {
    await this.page.getByRole('tab', { name: 'History' }).click();
    const steps = await this.page.getByRole('grid', { name: 'History' }).getByRole('row').allInnerTexts();
    await this.page.getByRole('tab', { name: 'Layers' }).click();
    return steps.toReversed();
  }
}

export const test = base.extend<{ host: HostName; editor: Editor }>({
  host: ['browser', { option: true }],
  editor: async ({ host }, run, info) => {
    test.skip(!(host === 'browser' ? BROWSER : ELECTRON), `The ${host} host cannot run here.`);
    const editor = new Editor(host, await mkdtemp(join(tmpdir(), 'fellform é ')));
    await run(editor);
    if (info.status !== info.expectedStatus)
      await editor.page?.screenshot({ path: info.outputPath('failure.png') });
    await editor.stop();
    await rm(editor.folder, { recursive: true });
    expect(editor.faults, 'errors in the page, or requests to the network').toEqual([]);
  },
});
