// What the bundler makes of files that are not code.
declare module '*?raw' {
  const text: string;
  export default text;
}

declare module '*.jpg' {
  const url: string;
  export default url;
}

declare module '*.css';

interface ImportMeta {
  /** The text of every file that matches a pattern, by its path. */
  glob(pattern: string, options: { query: '?raw'; import: 'default'; eager: true }): Record<string, string>;
}
