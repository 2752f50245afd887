import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { root, turbo } from '../run.js';
import { emptyFolder } from './install-packed.js';
import { LIBRARIES } from './libraries.js';
import { readJson } from './run-time-dependencies.js';

const COMPILER = { module: 'Preserve', strict: true, skipLibCheck: true, types: [], lib: ['ES2023', 'DOM'] };
const SILENT = { default: { logLevel: 'none' } };

/** Without these, writing a comment or an `import type` does not look like a change of the interface. */
const NOISE = /^ *\/\/ (?:@public(?: \(undocumented\))?|\(undocumented\))\r?\n|(?<=^import )type /gm;

const scratch = emptyFolder();

function reportOf(projectFolder, types) {
  const entry = join(projectFolder, types);
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(projectFolder, 'package.json'),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions: COMPILER, files: [entry] } },
      apiReport: {
        enabled: true,
        reportFileName: 'report',
        reportFolder: scratch,
        reportTempFolder: scratch,
        // A type that is not exported by name is still a promise when a signature uses it.
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: SILENT, tsdocMessageReporting: SILENT },
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => (message.handled = message.logLevel !== 'error'),
  });
  if (!succeeded) throw new Error(`API Extractor could not read ${entry}`);
  return readFileSync(join(scratch, 'report.api.md'), 'utf8').replace(NOISE, '');
}

turbo(['run', 'build', '--filter=./packages/*']);

for (const library of LIBRARIES) {
  const folder = `packages/${library}`;
  for (const { types } of Object.values(readJson(`${folder}/package.json`).exports).filter((entry) => entry.types)) {
    const name = `${folder}/exports/${basename(types, '.d.ts')}.api.md`;
    const path = join(root, name);
    const report = reportOf(join(root, folder), types);
    if (existsSync(path) && readFileSync(path, 'utf8').replaceAll('\r', '') === report) continue;
    if (process.argv.includes('--update')) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, report);
      console.log(`Updated ${name}`);
    } else {
      console.error(`${name} is stale. Run "npm run update:exports", and read the difference before you commit it.`);
      process.exitCode = 1;
    }
  }
}
