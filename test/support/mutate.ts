/** Every pointer into a JSON value, with what is there. */
export function places(value, pointer = ''): [string, unknown][] {
  const children = value !== null && typeof value === 'object' ? Object.entries(value) : [];
  return [[pointer, value], ...children.flatMap(([key, child]) => places(child, `${pointer}/${key}`))];
}

export function replaced(value, pointer: string, by) {
  if (pointer === '') return by;
  const copy = structuredClone(value);
  const keys = pointer.split('/').slice(1);
  keys.slice(0, -1).reduce((parent, key) => parent[key], copy)[keys[keys.length - 1]] = by;
  return copy;
}
