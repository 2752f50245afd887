import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { publint } from 'publint';
import { build } from 'vite';
import { startServer } from '../servers/built-server.js';
import { runNpm } from '../run-npm.js';
import { serveFolder } from '../serve-folder.js';
import { launchOptions } from '../storybook/browser-options.js';
import { emptyFolder, installPackedApp } from './install-packed.js';
import { LIBRARIES } from './libraries.js';
import { assertReadmeExample } from './readme-example.js';

const app = emptyFolder();
const packedFiles = installPackedApp(app);
runNpm(app, 'run', 'build');
const url = await serveFolder(path.join(app, 'dist'));
const browser = await chromium.launch(launchOptions());

const renderOnServer = () => execFileSync(process.execPath, ['compiled/server.js'], { cwd: app, encoding: 'utf8' });

/** Opens the built app; given `html`, as a server would send it. */
async function openApp(html) {
  const page = await browser.newPage({ colorScheme: 'light' });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  if (html) await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await page.goto(url);
  await page.locator('html[style*="--mc-brand"]').waitFor();
  return { page, errors };
}

/** What a bundler keeps of the package and its dependencies when only `name` is imported. */
async function bundleOf(name) {
  const input = path.join(app, `only-${name}.js`);
  writeFileSync(input, `import { ${name} } from '@medcabinet/ui'; console.log(${name});`);
  const rolldownOptions = { input, external: /^react(-dom)?(\/|$)/ };
  const { output } = await build({ root: app, logLevel: 'error', build: { write: false, rolldownOptions } });
  const [{ modules, code }] = output;
  const kept = Object.keys(modules).filter((id) => modules[id].renderedLength > 0);
  return { kept, kilobytes: (gzipSync(code).length / 1000).toFixed(1) };
}

await test('the tarballs hold no stories or tests, and need no vanilla-extract', () => {
  assert.deepEqual(
    packedFiles.filter((file) => /\.(stories|test|fixtures|driver)\./.test(file)),
    [],
  );
  assert.equal(existsSync(path.join(app, 'node_modules/@vanilla-extract')), false);
});

for (const library of LIBRARIES) {
  await test(`${library} has its README and licence, and publint has nothing to say of it`, async () => {
    const pkgDir = path.join(app, 'node_modules/@medcabinet', library);
    for (const file of ['README.md', 'LICENSE']) assert.ok(existsSync(path.join(pkgDir, file)), file);
    assert.deepEqual((await publint({ pkgDir, pack: false, strict: true })).messages, []);
  });
}

await test('the app type-checks against the published declarations, under bundler resolution', () => {
  runNpm(app, 'run', 'compile');
});

await test('and under node16 resolution', () => {
  runNpm(app, 'run', 'compile', '--', '--module', 'node16', '--noEmit');
});

await test('the example in the README of api signs in to the demo', async (context) => {
  const server = await startServer();
  context.after(server.dispose);
  assertReadmeExample(app, 'api', [server.url]);
});

await test('plain Node renders the gauge', () => {
  assert.match(renderOnServer(), /Индекс массы тела.*<svg.*25,3/s);
});

await test('a browser draws the gauge with styles, font and brand colour under a strict policy', async () => {
  const { page, errors } = await openApp();
  await page.getByText('25,3', { exact: true }).waitFor();
  const look = await page.getByRole('heading', { name: 'Индекс массы тела' }).evaluate(async (heading) => {
    const { fontSize, color } = getComputedStyle(heading);
    const fonts = await document.fonts.load('1rem "Onest Variable"', 'Я');
    const accent = getComputedStyle(heading).getPropertyValue('--mc-accent');
    return { fontSize, color, accent, fonts: fonts.map(({ status }) => status) };
  });
  assert.deepEqual(look, { fontSize: '18px', color: 'rgb(18, 33, 31)', accent: '#1d4ed8', fonts: ['loaded'] });
  assert.deepEqual(errors, []);
});

await test('what the server rendered hydrates without a mismatch', async () => {
  const shell = readFileSync(path.join(app, 'dist/index.html'), 'utf8');
  // Markup from a server carries style attributes, which the policy has to allow.
  const html = shell
    .replace("default-src 'self';", "$& style-src-attr 'unsafe-inline';")
    .replace('<div id="root">', (tag) => tag + renderOnServer());
  const { page, errors } = await openApp(html);
  await page.getByText('25,3', { exact: true }).waitFor();
  assert.deepEqual(errors, []);
});

await test('Button alone pulls in no d3, nor any other widget’s library', async (context) => {
  const [button, gauge] = [await bundleOf('Button'), await bundleOf('BmiGauge')];
  assert.ok(
    gauge.kept.some((id) => id.includes('/d3-')),
    'the gauge uses d3, so this check can see it',
  );
  assert.deepEqual(
    button.kept.filter((id) => /\/(d3-|dompurify|react-easy-crop|@radix-ui|dist\/(health|media|fields)\/)/.test(id)),
    [],
  );
  context.diagnostic(`Gzipped, without React: Button ${button.kilobytes} kB, BmiGauge ${gauge.kilobytes} kB`);
});

await browser.close();
