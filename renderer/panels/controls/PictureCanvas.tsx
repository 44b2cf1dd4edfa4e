import type { ReactNode } from 'react';
import type { Picture } from '../../../shared/landscape/picture';

export function PictureCanvas({ width, height, rgba }: Picture): ReactNode {
  const paint = (canvas: HTMLCanvasElement | null): void =>
    canvas?.getContext('2d')?.putImageData(new ImageData(Uint8ClampedArray.from(rgba), width), 0, 0);
  return <canvas ref={paint} width={width} height={height} />;
}
