/** Asks one question at a time. Of those that come meanwhile, only the last is asked next. */
export function latestOnly<Question>(
  ask: (question: Question) => Promise<void>,
): (question: Question) => void {
  let waiting: { question: Question } | null = null;
  let isBusy = false;
  const next = (): void => {
    const asked = waiting;
    waiting = null;
    isBusy = asked !== null;
    if (asked) void ask(asked.question).finally(next);
  };
  return (question) => {
    waiting = { question };
    if (!isBusy) next();
  };
}
