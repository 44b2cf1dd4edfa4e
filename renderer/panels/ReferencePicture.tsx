import type { ReactNode } from 'react';

export function ReferencePicture(): ReactNode {
  return null;
}
