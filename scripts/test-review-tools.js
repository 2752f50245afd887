import { passesAgainstStorybook } from './storybook/passes-against-storybook.js';

const playwright = ['node_modules/@playwright/test/cli.js', 'test', '--config', '.storybook/review/e2e'];

process.exit((await passesAgainstStorybook(() => [...playwright, ...process.argv.slice(2)])) ? 0 : 1);
