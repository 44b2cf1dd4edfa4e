import type { ReactNode } from 'react';

export function FocusOptions(): ReactNode {
  return null;
}
