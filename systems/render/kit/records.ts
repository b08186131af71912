/** A record with the same keys and converted values. */
export function mapValues<Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  convert: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [key, convert(value, key as Key)]);
  return Object.fromEntries(entries) as Record<Key, To>;
}
