const FIRST_CAPACITY = 1024;

/** A binary heap of sample indices that gives up the one with the least priority first. */
export class MinHeap {
  size = 0;
  private samples = new Int32Array(FIRST_CAPACITY);
  private priorities = new Float64Array(FIRST_CAPACITY);

  push(sample: number, priority: number): void {
    if (this.size === this.samples.length) this.grow();
    const { samples, priorities } = this;
    let slot = this.size++;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (priorities[parent] <= priority) break;
      samples[slot] = samples[parent];
      priorities[slot] = priorities[parent];
      slot = parent;
    }
    samples[slot] = sample;
    priorities[slot] = priority;
  }

  pop(): number {
    const { samples, priorities } = this;
    const least = samples[0];
    const last = --this.size;
    const priority = priorities[last];
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      // As arithmetic this needs no branch, which the processor could only guess at.
      child += Number(priorities[child + 1] < priorities[child]);
      if (priorities[child] >= priority) break;
      samples[slot] = samples[child];
      priorities[slot] = priorities[child];
      slot = child;
    }
    samples[slot] = samples[last];
    priorities[slot] = priority;
    return least;
  }

  private grow(): void {
    const { samples, priorities } = this;
    this.samples = new Int32Array(2 * samples.length);
    this.priorities = new Float64Array(2 * samples.length);
    this.samples.set(samples);
    this.priorities.set(priorities);
  }
}
