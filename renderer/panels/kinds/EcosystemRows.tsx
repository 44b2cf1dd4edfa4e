import type { ReactNode } from 'react';
import type { Layer } from '../../../shared/world/layer';

export function EcosystemRows(_props: { layer: Layer }): ReactNode {
  return null;
}
