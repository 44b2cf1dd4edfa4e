// Shares the engine's constants with the shaders.

const shouted = (name: string): string => name.replace(/[A-Z]/g, '_$&').toUpperCase();

type Value = number | readonly number[];

const literalOf = (value: Value): string =>
  typeof value === 'number' ? `float(${value})` : `vec${value.length}(${value.join()})`;

/** A `const` for each, named in capitals after a prefix. A list becomes a vector. */
export function glslConstants(values: Readonly<Record<string, Value>>, prefix = ''): string {
  return Object.entries(values)
    .map(
      ([name, value]) =>
        `const ${literalOf(value).split('(')[0]} ${prefix}${shouted(name)} = ${literalOf(value)};\n`,
    )
    .join('');
}

export function glslTable(name: string, rows: readonly (readonly number[])[]): string {
  const type = `vec${rows[0].length}`;
  return `const ${type} ${name}[${rows.length}] = ${type}[](${rows.map(literalOf).join()});\n`;
}
