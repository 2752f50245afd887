export function nameOfId<Name extends string>(dictionary: Record<Name, number>, id: number): Name | 'unknown' {
  return (Object.keys(dictionary) as Name[]).find((name) => dictionary[name] === id) ?? 'unknown';
}
