/** Tells whether the things that a result depends on have changed since it was last made. */
export class Watch {
  private last: readonly unknown[] | null = null;

  sawChange(state: readonly unknown[]): boolean {
    const { last } = this;
    this.last = state;
    return last?.length !== state.length || state.some((part, i) => part !== last[i]);
  }
}
