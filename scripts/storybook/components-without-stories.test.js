import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { componentsWithoutStories } from './components-without-stories.js';

it('names exported components without stories, and passes over types, hooks, constants and glyphs', () => {
  const root = mkdtempSync(path.join(tmpdir(), 'medcabinet-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(path.join(root, 'Avatar'));
  const files = {
    'index.ts': `export * from './display.ts'; export { X as IconClose } from 'lucide-react';`,
    'display.ts': `export { Avatar, AvatarGroup, useAvatar, MAX_SIZE, type AvatarProps } from './Avatar/Avatar.tsx';`,
    'Avatar/Avatar.stories.tsx': `import { Avatar } from './Avatar.tsx'; // AvatarGroup comes later`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(root, name), text);

  expect(componentsWithoutStories(path.join(root, 'index.ts'))).toEqual(['AvatarGroup']);
});
