import { mkdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { root } from '../run.js';
import { readJson } from './run-time-dependencies.js';

const LIBRARIES = ['domain', 'flows', 'api', 'ui'];
const isUpdate = process.argv.includes('--update');

function report(library, types) {
  const projectFolder = join(root, 'packages', library);
  const reportFolder = join(projectFolder, 'exports');
  const entry = join(projectFolder, types);
  const compilerOptions = { module: 'Preserve', strict: true, skipLibCheck: true, types: [], lib: ['ES2023', 'DOM'] };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, 'package.json'),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      apiReport: {
        enabled: true,
        reportFileName: parse(types).name.replace(/\.d$/, ''),
        reportFolder,
        reportTempFolder: join(root, 'node_modules/.cache/exports', library),
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: { default: { logLevel: 'none' } },
        tsdocMessageReporting: { default: { logLevel: 'none' } },
      },
    },
  });
  mkdirSync(reportFolder, { recursive: true });
  return Extractor.invoke(config, { localBuild: isUpdate });
}
for (const library of LIBRARIES)
  for (const { types } of Object.values(readJson(`packages/${library}/package.json`).exports))
    if (types) report(library, types);
