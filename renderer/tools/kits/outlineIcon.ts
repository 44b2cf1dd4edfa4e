import { createLucideIcon, type LucideIcon } from 'lucide-react';

/** An icon of our own, from SVG paths on a square of 24, drawn like the library's. */
export const outlineIcon = (name: string, ...paths: string[]): LucideIcon =>
  createLucideIcon(
    name,
    paths.map((d) => ['path', { d, key: d }]),
  );
