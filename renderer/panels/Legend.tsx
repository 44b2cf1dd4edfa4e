import type { ReactNode } from 'react';

export function Legend(): ReactNode {
  return null;
}
