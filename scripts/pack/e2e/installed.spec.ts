import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, relative } from 'node:path';
import sharp from 'sharp';
import { CODECS, encodedDicomFile } from '../../../apps/server/src/testing/encoded-dicom.ts';
import { labForms } from '../../../apps/server/src/testing/lab-forms.ts';
import { pdfPages } from '../../../apps/server/src/testing/pdf-text.ts';
import { pdfWriters } from '../../../apps/server/src/testing/pdf-writers.ts';
import { workbookOf } from '../../../apps/server/src/testing/workbooks.ts';
import { expect, test } from '../../../e2e/fixtures.ts';
import { journeyTests } from '../../../e2e/journey.ts';
import { ANNA, press, signIn } from '../../../e2e/people.ts';
import { readJson } from '../run-time-dependencies.js';

const manifest = readJson('package.json');
const IMPORT = /(?:^import (?:[^;"]* from )?|\bimport\()"((?:@[\w.-]+\/)?\w[\w.:-]*)/gm;

/** With `--no`, npx never looks for the command in a registry. */
const NPX = ['--no', '--', 'medcabinet'];
const medcabinet = (cwd, ...args) => execFileSync('npx', [...NPX, ...args], { cwd, encoding: 'utf8' });

function inspect(folder, name, content, ...flags) {
  writeFileSync(join(folder, name), content);
  return JSON.parse(medcabinet(folder, 'inspect', name, ...flags));
}

function filesOf(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)))
    .filter((file) => !file.startsWith('node_modules'));
}

journeyTests();

test('only what runs is installed, and all that it imports', ({ installedIn }) => {
  const product = join(installedIn, 'node_modules/medcabinet');
  const files = filesOf(product);
  expect(files.filter((file) => !/^apps\/(\w+\/dist|server\/migrations)\//.test(file)).sort()).toEqual([
    'LICENSE',
    'README.md',
    'bin/medcabinet.js',
    'deploy/compose.yaml',
    'deploy/config.example.json',
    'deploy/env.example',
    'deploy/nginx/cabinet.conf',
    'deploy/nginx/proxy.conf',
    'package.json',
    'scripts/check-node.cjs',
  ]);
  expect(files.filter((file) => /\.(map|tsx?)$|_snapshot\.json$/.test(file))).toEqual([]);

  const strangers = ['@medcabinet', 'react', 'vite', 'turbo', 'typescript', 'drizzle-kit', 'storybook'];
  expect(strangers.filter((name) => existsSync(join(installedIn, 'node_modules', name)))).toEqual([]);

  const imported = files
    .filter((file) => /^apps\/server\/dist\/.+\.js$/.test(file))
    .flatMap((file) => [...readFileSync(join(product, file), 'utf8').matchAll(IMPORT)].map(([, name]) => name));
  expect(imported).toContain('fastify');
  expect(imported.filter((name) => !isBuiltin(name) && !manifest.dependencies[name])).toEqual([]);
});

test('npx medcabinet tells its version and its commands', ({ installedIn }) => {
  expect(medcabinet(installedIn, '--version')).toBe(`${manifest.version}\n`);
  expect(medcabinet(installedIn, '--help')).toMatch(/^ {2}start .+^ {2}inspect FILE/ms);
});

test('npx medcabinet serves the cabinet and the desk, and keeps its data where it was run', async ({ installedIn }) => {
  const env = { PATH: process.env.PATH, PORT: '0' };
  // In a group of its own, because npx does not pass a signal on through its shell.
  const npx = spawn('npx', NPX, { cwd: installedIn, env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(npx, 'close');
  let printed = '';
  npx.stdout.on('data', (chunk) => (printed += chunk));
  try {
    await expect.poll(() => printed, { timeout: 120_000 }).toContain('http://');
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(printed);
    for (const path of ['/', '/desk']) expect(await (await fetch(url + path)).text()).toContain('<html lang="ru"');
    expect(existsSync(join(installedIn, '.data'))).toBe(true);
  } finally {
    process.kill(-Number(npx.pid));
    await closed;
  }
});

test('inspect reads compressed DICOM, a lab PDF and a workbook', async ({ installedIn }) => {
  for (const codec of CODECS) {
    const found = inspect(installedIn, 'film.dcm', await encodedDicomFile(codec), '--picture', 'film.png');
    expect(found).toMatchObject({ kind: 'dicom', rows: 64, columns: 64 });
    const greys = await sharp(readFileSync(join(installedIn, 'film.png')))
      .greyscale()
      .raw()
      .toBuffer();
    expect([...greys.subarray(0, 4)]).toEqual([0, 85, 170, 255]);
  }

  const { measures } = inspect(installedIn, 'blood.pdf', await pdfWriters.pdfkit(labForms.inline));
  expect(measures).toContainEqual(expect.objectContaining({ code: 'HGB', value: 141 }));

  const rows = [
    ['Дата', 'Пульс'],
    ['15.01.2024', 70],
  ];
  const { records } = inspect(installedIn, 'pulse.xlsx', await workbookOf({ Лист1: rows }));
  expect(records).toMatchObject([{ metric: 'PULSE', value: 70 }]);
});

test('a report is written in Russian letters', async ({ openBrowser }) => {
  const patient = await openBrowser();
  await signIn(patient, ANNA);
  await patient.goto('/lk/health/report');
  await expect(patient.getByRole('checkbox', { name: /^Пульс/ })).toBeChecked();
  const [download] = await Promise.all([patient.waitForEvent('download'), press(patient, 'Скачать PDF')]);
  const pages = await pdfPages(new Blob([readFileSync(await download.path())]));
  expect(pages.join(' ')).toMatch(/уд\/мин/);
});
