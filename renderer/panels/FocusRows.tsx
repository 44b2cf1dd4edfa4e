import type { ReactNode } from 'react';

export function FocusRows(): ReactNode {
  return null;
}
