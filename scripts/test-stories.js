// Usage: npm run test:stories [-- PATTERN…], where a pattern matches the id of a stories file, such as `media-filedrop`.
import path from 'node:path';
import { REPOSITORY } from './storybook/build.js';
import { componentsWithoutStories } from './storybook/components-without-stories.js';
import { passesAgainstStorybook } from './storybook/passes-against-storybook.js';

const storiesPass = await passesAgainstStorybook(
  (url) => [
    'node_modules/@storybook/test-runner/dist/test-storybook.js',
    '--url',
    url,
    '--index-json',
    '--failOnConsole',
  ],
  { STORY_FILTER: process.argv.slice(2).join('|') },
);

const undocumented = componentsWithoutStories(path.join(REPOSITORY, 'packages/ui/src/index.ts'));
if (undocumented.length > 0) console.error(`Exported by @medcabinet/ui without stories: ${undocumented.join(', ')}`);

process.exit(storiesPass && undocumented.length === 0 ? 0 : 1);
