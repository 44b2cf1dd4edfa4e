/** Keeps a function's results for its last few inputs, which are plain data, so that dragging a slider repaints nothing. */
export function recent<Input, Output>(
  count: number,
  make: (input: Input) => Output,
): (input: Input) => Output {
  const kept = new Map<string, Output>();
  return (input) => {
    const key = JSON.stringify(input);
    const output = kept.get(key) ?? make(input);
    kept.delete(key);
    kept.set(key, output);
    if (kept.size > count) kept.delete(kept.keys().next().value!);
    return output;
  };
}
