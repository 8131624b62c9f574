/**
 * JSON writes −0 as 0, and atan2 tells the two apart, so a run that started from a −0 could differ
 * from its own replay. Returns the same object where it holds none.
 */
export function withPositiveZeros<Value>(value: Value): Value {
  if (Object.is(value, -0)) return 0 as Value;
  if (typeof value !== 'object' || value === null) return value;
  let copy: Value | undefined;
  for (const key in value) {
    const part = withPositiveZeros(value[key]);
    if (Object.is(part, value[key])) continue;
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as Value;
    copy[key] = part;
  }
  return copy ?? value;
}
