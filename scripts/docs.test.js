import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';

const at = (path) => join(import.meta.dirname, '..', path);
const read = (path) => readFileSync(at(path), 'utf8');
const inEach = (folder, file) =>
  readdirSync(at(folder))
    .map((name) => `${folder}/${name}/${file}`)
    .filter((path) => existsSync(at(path)));

const docs = readdirSync(at('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const pages = ['README.md', ...docs, ...inEach('packages', 'README.md')];

const proseOf = (page) => read(page).replaceAll(/^ *```[^]*?^ *```/gm, '');
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, first]) => first);

/** As GitHub names them. */
const anchorsOf = (page) =>
  found(proseOf(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(at(target)) && (!anchor || anchorsOf(target).includes(anchor));
}

const scriptsOf = (manifest) => Object.keys(JSON.parse(read(manifest)).scripts ?? {});
const rootScripts = scriptsOf('package.json');
const workspaceScripts = ['packages', 'apps'].flatMap((folder) => inEach(folder, 'package.json')).flatMap(scriptsOf);

describe('the manual', () => {
  it('has no relative link to a missing file or heading', () => {
    const broken = pages.flatMap((page) =>
      found(proseOf(page), /\]\((?![a-z]+:)([^)\s]+)\)/g)
        .filter((link) => !leadsSomewhere(page, link))
        .map((link) => `${page}: ${link}`),
    );
    expect(broken).toEqual([]);
  });

  it('names only npm scripts that exist', () => {
    const unknown = pages.flatMap((page) =>
      [...read(page).matchAll(/npm run ([\w:-]+)( -w)?/g)]
        .filter(([, name, inWorkspace]) => !(inWorkspace ? workspaceScripts : rootScripts).includes(name))
        .map(([command]) => `${page}: ${command}`),
    );
    expect(unknown).toEqual([]);
  });

  it('lists every page in the README', () => {
    expect(docs.filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
  });
});
