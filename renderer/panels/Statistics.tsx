import type { ReactNode } from 'react';

export function Statistics(): ReactNode {
  return null;
}
