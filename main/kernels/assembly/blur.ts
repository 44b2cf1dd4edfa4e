// The passes of solvers/fields/blur.ts: y ← y + (1 − memory)·(x − y), run both ways along an axis.
import { Floats } from './simd/arrays';
import { add, mix, scaled, splat, sub } from './simd/lanes';

function reversed(a: v128): v128 {
  return v128.shuffle<f32>(a, a, 3, 2, 1, 0);
}

/** Four steps of the filter at once, as a prefix sum. Every lane of `running` holds the step before. */
function fourSteps(values: v128, running: v128, memory: f32): v128 {
  const none = splat(0);
  let sums = scaled(sub(values, running), 1 - memory);
  sums = add(sums, scaled(v128.shuffle<f32>(none, sums, 3, 4, 5, 6), memory));
  sums = add(sums, scaled(v128.shuffle<f32>(none, sums, 2, 3, 4, 5), memory * memory));
  return add(running, sums);
}

function filterEastward(field: Floats, start: i32, end: i32, memory: f32): void {
  let i = start + 1;
  for (let running = splat(field[start]); i + 4 <= end; i += 4) {
    const steps = fourSteps(field.four(i), running, memory);
    field.setFour(i, steps);
    running = v128.shuffle<f32>(steps, steps, 3, 3, 3, 3);
  }
  for (; i < end; i++) field[i] = field[i] + memory * (field[i - 1] - field[i]);
}

function filterWestward(field: Floats, start: i32, end: i32, memory: f32): void {
  let i = end - 2;
  for (let running = splat(field[end - 1]); i - 3 >= start; i -= 4) {
    const steps = fourSteps(reversed(field.four(i - 3)), running, memory);
    field.setFour(i - 3, reversed(steps));
    running = v128.shuffle<f32>(steps, steps, 3, 3, 3, 3);
  }
  for (; i >= start; i--) field[i] = field[i] + memory * (field[i + 1] - field[i]);
}

export function blurRows(first: i32, last: i32, field: Floats, columns: i32, memory: f32): void {
  for (let start = first * columns; start < last * columns; start += columns) {
    filterEastward(field, start, start + columns, memory);
    filterWestward(field, start, start + columns, memory);
  }
}

function pullSpan(field: Floats, start: i32, end: i32, towards: i32, memory: f32): void {
  for (let i = start; i < end; i += 4) {
    field.setFourUpTo(i, end, mix(field.four(i), field.four(i + towards), splat(memory)));
  }
}

/** Its bands are strips of columns, each `strip` wide. */
export function blurColumns(
  first: i32,
  last: i32,
  field: Floats,
  columns: i32,
  rows: i32,
  strip: i32,
  memory: f32,
): void {
  const left = first * strip;
  const right = min(last * strip, columns);
  for (let start = columns; start < rows * columns; start += columns) {
    pullSpan(field, start + left, start + right, -columns, memory);
  }
  for (let start = (rows - 2) * columns; start >= 0; start -= columns) {
    pullSpan(field, start + left, start + right, columns, memory);
  }
}
