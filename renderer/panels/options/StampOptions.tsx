import type { ReactNode } from 'react';

export function StampOptions(): ReactNode {
  return null;
}
