/** Calls `work` again only when an argument is not the same object as last time. */
export function memo<Args extends unknown[], Result>(work: (...args: Args) => Result): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (last === undefined || args.some((arg, index) => arg !== last?.args[index]))
      last = { args, result: work(...args) };
    return last.result;
  };
}
