/** Modules that are always loaded together. */
export interface Piece {
  modules: string[];
  bytes: number;
  imports: Set<Piece>;
  /** The lazy entries that load it. Every piece that it imports has at least these. */
  users: Set<string>;
}

/** How many unminified bytes an entry would rather load in vain than make one more request. */
const REQUEST_BYTES = 16_000;

const isWithin = (inner: Set<string>, outer: Set<string>) => [...inner].every((user) => outer.has(user));

function gainOf(a: Piece, b: Piece, weightOf: (user: string) => number): number {
  let gain = 0;
  for (const user of a.users) gain += b.users.has(user) ? REQUEST_BYTES : -b.bytes * weightOf(user);
  for (const user of b.users) if (!a.users.has(user)) gain -= a.bytes * weightOf(user);
  return gain;
}

/** Whether the users of `other` already load all that `piece` imports. */
const bringsNothingTo = (piece: Piece, other: Piece) =>
  [...piece.imports].every((imported) => imported === other || isWithin(other.users, imported.users));

/**
 * Joins pieces for as long as the requests saved outweigh the bytes loaded in vain, which `weightOf` prices for each
 * entry. Only pieces with the same users could come to import each other, and those always join, so no cycle is left.
 */
export function mergePieces(given: Piece[], weightOf: (user: string) => number): Piece[] {
  const pieces = new Set(given.toSorted((a, b) => a.bytes - b.bytes));

  function bestPartnerOf(piece: Piece): Piece | undefined {
    let best: Piece | undefined;
    let bestGain = 0;
    for (const other of pieces) {
      const gain = other === piece ? 0 : gainOf(piece, other, weightOf);
      if (gain > bestGain && bringsNothingTo(piece, other) && bringsNothingTo(other, piece)) {
        [best, bestGain] = [other, gain];
      }
    }
    return best;
  }

  function join(piece: Piece, into: Piece) {
    pieces.delete(piece);
    into.modules.push(...piece.modules);
    into.bytes += piece.bytes;
    into.users = new Set([...into.users, ...piece.users]);
    into.imports = new Set([...into.imports, ...piece.imports]);
    for (const each of pieces) if (each.imports.delete(piece)) each.imports.add(into);
    into.imports.delete(into);
  }

  for (let before = Infinity; pieces.size < before;) {
    before = pieces.size;
    for (const piece of pieces) {
      const partner = bestPartnerOf(piece);
      if (partner) join(piece, partner);
    }
  }
  return [...pieces];
}
