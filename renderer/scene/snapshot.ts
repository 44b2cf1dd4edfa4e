// The picture of the viewport that a project keeps for the gallery.

const WIDTH = 480;
const HEIGHT = 300;

let drawNow: (() => HTMLCanvasElement) | null = null;

/** The viewport lends a way to draw a frame at once, as a WebGL canvas can be read only just after drawing. */
export function offerSnapshots(draw: typeof drawNow): void {
  drawNow = draw;
}

/** A JPEG of the middle of the view. */
export function takeSnapshot(): Uint8Array | null {
  const source = drawNow?.();
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d');
  if (!source || !context) return null;
  const zoom = Math.max(WIDTH / source.width, HEIGHT / source.height);
  const [width, height] = [source.width * zoom, source.height * zoom];
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  const encoded = canvas.toDataURL('image/jpeg', 0.85).split(',')[1];
  return Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
}
