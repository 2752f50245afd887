// Usage: npm run test:stories [-- PATTERN…], where a pattern matches the id of a stories file, such as `media-filedrop`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { serveFolder } from './serve-folder.js';
import { ensureStorybookBuilt, REPOSITORY } from './storybook/build.js';
import { componentsWithoutStories } from './storybook/components-without-stories.js';

const url = await serveFolder(ensureStorybookBuilt());
const runner = spawn(
  process.execPath,
  ['node_modules/@storybook/test-runner/dist/test-storybook.js', '--url', url, '--index-json', '--failOnConsole'],
  { cwd: REPOSITORY, stdio: 'inherit', env: { ...process.env, STORY_FILTER: process.argv.slice(2).join('|') } },
);
const [exitCode] = await once(runner, 'exit');

const undocumented = componentsWithoutStories(path.join(REPOSITORY, 'packages/ui/src/index.ts'));
if (undocumented.length > 0) console.error(`Exported by @medcabinet/ui without stories: ${undocumented.join(', ')}`);

process.exit(exitCode === 0 && undocumented.length === 0 ? 0 : 1);
