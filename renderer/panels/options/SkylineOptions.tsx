import type { ReactNode } from 'react';

export function SkylineOptions(): ReactNode {
  return null;
}
