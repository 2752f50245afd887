import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { describe, expect, it, onTestFinished } from 'vitest';
import { acceptedCommit } from '../visual/accepted-commit.js';
import { acceptChanges, readBaselines } from '../visual/baselines.js';
import { findChanges } from '../visual/compare.js';
import { modesFor } from '../visual/modes.js';

function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'medcabinet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function picture({ height = 20, firstByte = 0 } = {}) {
  const data = Buffer.from(Array.from({ length: 30 * height * 3 }, (_, at) => (at * 7) % 256));
  data[0] = firstByte;
  return sharp(data, { raw: { width: 30, height, channels: 3 } })
    .png()
    .toBuffer();
}

const setOf = (pictures) => new Map(Object.entries(pictures));

describe('comparing', () => {
  it('notices one level of one channel of one pixel', async () => {
    const changes = await findChanges(setOf({ a: await picture() }), setOf({ a: await picture({ firstByte: 1 }) }));
    expect(changes).toMatchObject([{ name: 'a', status: 'changed', pixels: 1 }]);
  });

  it('notices a picture that grew, appeared or went', async () => {
    const [usual, taller] = [await picture(), await picture({ height: 22 })];
    const changes = await findChanges(setOf({ a: usual, b: usual }), setOf({ a: taller, c: usual }));
    expect(changes).toMatchObject([{ status: 'changed', pixels: 60 }, { status: 'removed' }, { status: 'new' }]);
  });

  it('loses nothing in accepting, and reads back only the stories asked for', async () => {
    const [folder, after] = [temporaryFolder(), await picture()];
    await acceptChanges(
      [
        { name: 'button.dark-360', after },
        { name: 'card.dark-360', after },
      ],
      'Chromium 1',
      folder,
    );
    const { browser, pictures } = readBaselines(/button/, folder);
    expect(browser).toBe('Chromium 1');
    expect(await findChanges(pictures, setOf({ 'button.dark-360': after }))).toEqual([]);
  });
});

it('takes a story that pins its viewport only at that size', () => {
  const names = (pinned) => modesFor(pinned).map(({ name }) => name);
  expect(names()).toEqual(['light-360', 'dark-360', 'light-1280', 'dark-1280', 'forced-360']);
  expect(names({ width: 320, height: 568 })).toEqual(['light-320', 'dark-320', 'forced-320']);
});

describe('the commit that accepted the baselines', () => {
  function repository() {
    const root = temporaryFolder();
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgSign=false'];
    const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: root, encoding: 'utf8' }).trim();
    git('init', '--quiet');
    mkdirSync(path.join(root, 'baselines'));
    const [, accepted] = ['first.js', 'baselines/a.webp', 'later.js'].map((file) => {
      writeFileSync(path.join(root, file), file);
      git('add', file);
      git('commit', '--quiet', '--message', file);
      return git('rev-parse', 'HEAD');
    });
    return { root, git, accepted };
  }

  it('is the last one that touched them', () => {
    const { root, accepted } = repository();
    expect(acceptedCommit(path.join(root, 'baselines'))).toBe(accepted);
  });

  it('is unknown while they are not committed', () => {
    const { root } = repository();
    writeFileSync(path.join(root, 'baselines/b.webp'), '');
    expect(() => acceptedCommit(path.join(root, 'baselines'))).toThrow('not committed');
  });

  it('is never guessed in a shallow clone', () => {
    const { root, git } = repository();
    git('clone', '--quiet', '--depth=1', pathToFileURL(root).href, 'shallow');
    expect(() => acceptedCommit(path.join(root, 'shallow/baselines'))).toThrow('git fetch --unshallow');
  });
});
