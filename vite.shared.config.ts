import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import optimizeLocales from '@react-aria/optimize-locales-plugin';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defaultClientConditions, defaultServerConditions, type Plugin, type UserConfig } from 'vite';

/** Inside the repository a sibling package resolves to its source, so nothing has to be built before its users. */
const SOURCE_CONDITION = 'medcabinet-source';

export const resolveFromSource = {
  resolve: { conditions: [SOURCE_CONDITION, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE_CONDITION, ...defaultServerConditions] } },
} satisfies UserConfig;

export function designSystemPlugins() {
  return [vanillaExtractPlugin(), { ...optimizeLocales.vite({ locales: ['ru-RU'] }), enforce: 'pre' as const }];
}

/** Writes a `.br` and a `.gz` beside each script and style sheet, so that no server compresses them as it serves. */
export const precompress: Plugin = {
  name: 'precompress',
  async writeBundle({ dir = '' }, bundle) {
    const files = Object.values(bundle).filter(({ fileName }) => /^assets\/.+\.(js|css)$/.test(fileName));
    await Promise.all(
      files.map(async (file) => {
        const content = file.type === 'chunk' ? file.code : file.source;
        await writeFile(join(dir, `${file.fileName}.br`), await promisify(brotliCompress)(content));
        await writeFile(join(dir, `${file.fileName}.gz`), await promisify(gzip)(content, { level: 9 }));
      }),
    );
  },
};
