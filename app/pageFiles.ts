// Serves the built page, with the same headers from both hosts.
import { readdir, readFile } from 'node:fs/promises';
import { extname } from 'node:path';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // The component library adds style elements.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "base-uri 'self'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export interface PageFile {
  readonly body: Buffer;
  readonly headers: Record<string, string>;
}

export const PAGE_ENTRY = 'index.html';

/** A file of the page by its relative address. Only names that the build wrote are ever opened. */
export async function readPageFile(home: URL, name: string): Promise<PageFile | null> {
  const folder = new URL('../page/', home);
  const assets = await readdir(new URL('assets/', folder));
  if (name !== PAGE_ENTRY && !assets.some((asset) => name === `assets/${asset}`)) return null;
  return {
    body: await readFile(new URL(name, folder)),
    headers: {
      'Content-Type': CONTENT_TYPES[extname(name)] ?? 'application/octet-stream',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'no-referrer',
      'Cache-Control': 'no-store',
    },
  };
}
