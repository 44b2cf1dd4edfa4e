import type { ReactNode } from 'react';

export function SeedRows(): ReactNode {
  return null;
}
