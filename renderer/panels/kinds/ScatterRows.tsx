import type { ReactNode } from 'react';
import type { Layer } from '../../../shared/world/layer';

export function ScatterRows(_props: { layer: Layer }): ReactNode {
  return null;
}
