import type { ReactNode } from 'react';

export function ReferenceRows(): ReactNode {
  return null;
}
