/** The starts and everything that `next` leads to from them. */
export function reachable<Node>(starts: Node[], next: (node: Node) => Node[]): Set<Node> {
  const found = new Set(starts);
  // A set's iterator also visits what is added while it runs.
  for (const node of found) for (const further of next(node)) found.add(further);
  return found;
}
