import type { Rolldown } from 'vite';
import { mergePieces, type Piece } from './merge-pieces.ts';
import { reachable } from './reachable.ts';

export type Chunks = Record<string, Rolldown.RenderedChunk>;

export const isShell = ({ moduleIds }: Rolldown.RenderedChunk) =>
  moduleIds.some((id) => id.endsWith('/shell/SignedInArea.tsx'));

/** Bytes loaded in vain cost most before the consultations list, and more before signing in than after. */
const WEIGHT = { shell: 1000, visitor: 10, signedIn: 1 };

/** From the chunks that the bundler would make by itself, names a larger chunk for each module that pages share. */
export function planChunks(chunks: Chunks): Map<string, string> {
  const namesOf = (test: (chunk: Rolldown.RenderedChunk) => boolean) =>
    Object.values(chunks)
      .filter(test)
      .map(({ fileName }) => fileName);
  const loadedWith = (names: string[]) => reachable(names, (name) => chunks[name]?.imports ?? []);

  const initial = loadedWith(namesOf(({ isEntry }) => isEntry));
  const shell = namesOf(isShell);
  const ofVisitors = reachable([...initial], (name) =>
    [...(chunks[name]?.imports ?? []), ...(chunks[name]?.dynamicImports ?? [])].filter((to) => !shell.includes(to)),
  );

  const pieces = new Map<string, Piece>();
  for (const { fileName, moduleIds, modules } of Object.values(chunks)) {
    if (initial.has(fileName)) continue;
    const bytes = Object.values(modules).reduce((sum, { renderedLength }) => sum + renderedLength, 0);
    pieces.set(fileName, { modules: [...moduleIds], bytes, imports: new Set(), users: new Set() });
  }
  for (const [name, piece] of pieces) {
    piece.imports = new Set(chunks[name]?.imports.flatMap((imported) => pieces.get(imported) ?? []));
  }
  for (const entry of namesOf(({ isDynamicEntry }) => isDynamicEntry)) {
    // A page behind the sign-in finds the shell loaded.
    const needed = loadedWith(ofVisitors.has(entry) ? [entry] : [entry, ...shell]);
    for (const name of needed) pieces.get(name)?.users.add(entry);
  }
  const weightOf = (user: string) =>
    WEIGHT[shell.includes(user) ? 'shell' : ofVisitors.has(user) ? 'visitor' : 'signedIn'];

  // What only one page needs stays in a file named after that page.
  const shared = [...pieces.values()].filter(({ users }) => users.size > 1);
  return new Map(
    mergePieces(shared, weightOf).flatMap(({ modules }, index) =>
      modules.map((id) => [id, `shared-${index}`] as const),
    ),
  );
}
