// Usage: npm run test:stories [-- PATTERN…], where a pattern matches the id of a stories file, such as `media-filedrop`.
// The browser tests of the flow review tools run with the stories of `welcome`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { serveFolder } from './serve-folder.js';
import { ensureStorybookBuilt, REPOSITORY } from './storybook/build.js';
import { componentsWithoutStories } from './storybook/components-without-stories.js';

const url = await serveFolder(ensureStorybookBuilt());
const filter = process.argv.slice(2).join('|');

async function passes(args, env) {
  const child = spawn(process.execPath, args, { cwd: REPOSITORY, stdio: 'inherit', env: { ...process.env, ...env } });
  const [exitCode] = await once(child, 'exit');
  return exitCode === 0;
}

const storiesPass = await passes(
  ['node_modules/@storybook/test-runner/dist/test-storybook.js', '--url', url, '--index-json', '--failOnConsole'],
  { STORY_FILTER: filter },
);
const reviewToolsPass =
  !new RegExp(filter, 'i').test('welcome') ||
  (await passes(['node_modules/@playwright/test/cli.js', 'test', '--config', '.storybook/review/e2e'], {
    STORYBOOK_URL: url,
  }));

const undocumented = componentsWithoutStories(path.join(REPOSITORY, 'packages/ui/src/index.ts'));
if (undocumented.length > 0) console.error(`Exported by @medcabinet/ui without stories: ${undocumented.join(', ')}`);

process.exit(storiesPass && reviewToolsPass && undocumented.length === 0 ? 0 : 1);
