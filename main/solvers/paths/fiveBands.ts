/** A symmetric, positive definite matrix whose entries lie within two places of the diagonal. */
export class FiveBands {
  /** Row i's entries in columns i, i + 1 and i + 2. Two spare rows save tests at the end. */
  private readonly diagonal: Float64Array;
  private readonly first: Float64Array;
  private readonly second: Float64Array;

  constructor(private readonly size: number) {
    [this.diagonal, this.first, this.second] = [0, 1, 2].map(() => new Float64Array(size + 2));
  }

  clear(): void {
    for (const band of [this.diagonal, this.first, this.second]) band.fill(0);
  }

  /** Adds weight × v vᵀ, where v holds a, b and c from the index `at` on. */
  addSquare(at: number, weight: number, a: number, b = 0, c = 0): void {
    this.diagonal[at] += weight * a * a;
    this.diagonal[at + 1] += weight * b * b;
    this.diagonal[at + 2] += weight * c * c;
    this.first[at] += weight * a * b;
    this.first[at + 1] += weight * b * c;
    this.second[at] += weight * a * c;
  }

  /** By elimination, which uses the matrix up. */
  solve(right: Float64Array): Float64Array {
    const { diagonal, first, second, size } = this;
    const x = new Float64Array(size + 2);
    x.set(right);
    for (let i = 0; i < size; i++) {
      const near = first[i] / diagonal[i];
      const far = second[i] / diagonal[i];
      diagonal[i + 1] -= near * first[i];
      first[i + 1] -= near * second[i];
      diagonal[i + 2] -= far * second[i];
      x[i + 1] -= near * x[i];
      x[i + 2] -= far * x[i];
    }
    for (let i = size - 1; i >= 0; i--)
      x[i] = (x[i] - first[i] * x[i + 1] - second[i] * x[i + 2]) / diagonal[i];
    return x.subarray(0, size);
  }
}
