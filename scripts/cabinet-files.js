import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

export const DIST = 'apps/cabinet/dist';

export const gzippedBytes = (file) => gzipSync(readFileSync(`${DIST}/${file}`), { level: 9 }).length;

/** From the build's manifest: the files of the sign-in page, of the list, and those that each lazy part adds to the list. */
export function cabinetFiles() {
  const manifest = JSON.parse(readFileSync(`${DIST}/.vite/manifest.json`, 'utf8'));
  const page = readFileSync(`${DIST}/index.html`, 'utf8');

  function withImports(keys) {
    const found = new Set(keys);
    for (const key of found) for (const imported of manifest[key].imports ?? []) found.add(imported);
    return [...found];
  }
  const filesOf = (keys) => [...new Set(keys.flatMap((key) => [manifest[key].file, ...(manifest[key].css ?? [])]))];

  const preloaded = /data-shell="([^"]+)"/.exec(page)[1].split(' ');
  const shell = Object.keys(manifest).filter((key) => preloaded.includes(manifest[key].file));
  const list = withImports(['index.html', ...shell]);

  // A nested page comes with everything on the way to it. A map's iterator also visits what is added while it runs.
  const loadedWith = new Map([['list', list]]);
  for (const loaded of loadedWith.values()) {
    for (const lazy of loaded.flatMap((key) => manifest[key].dynamicImports ?? [])) {
      // Popovers and dialogs are no pages: they load later, on a page that is already there.
      const wayThere = /packages\/ui\/|Dialog\.tsx$/.test(lazy) ? list : loaded;
      if (!loadedWith.has(lazy)) loadedWith.set(lazy, withImports([...wayThere, lazy]));
    }
  }

  const listFiles = filesOf(list);
  const lazyParts = [...loadedWith]
    .map(([key, loaded]) => ({ name: key, files: filesOf(loaded).filter((file) => !listFiles.includes(file)) }))
    .filter(({ files }) => files.length > 0);
  return { signIn: filesOf(withImports(['index.html'])), list: listFiles, lazyParts };
}
