import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defineConfig, type Plugin } from 'vite';

const FONT = '@fontsource-variable/onest';

/** A library build would inline every subset into the style sheet; as files, a browser fetches only those it needs. */
function fontAsFiles(): Plugin {
  return {
    name: 'font-as-files',
    enforce: 'pre',
    transform: (code, id) => (id.includes(FONT) ? code.replaceAll('.woff2)', '.woff2?no-inline)') : undefined),
    generateBundle() {
      const licence = readFileSync(createRequire(import.meta.url).resolve(`${FONT}/LICENSE`));
      this.emitFile({ type: 'asset', fileName: 'fonts/LICENSE', source: licence });
    },
  };
}

const isLibrary = (id: string) => /^[@a-z]/.test(id) && !/\.css(\?|$)|^[a-z]:|^packages\//.test(id);

export default defineConfig({
  base: './',
  plugins: [vanillaExtractPlugin({ identifiers: ({ hash }) => `mc-${hash}` }), fontAsFiles()],
  build: {
    lib: { entry: 'src/index.ts', formats: ['es'], cssFileName: 'styles' },
    minify: false,
    cssMinify: true,
    reportCompressedSize: false,
    rolldownOptions: {
      external: isLibrary,
      output: {
        // A module for each source file, so that a bundler leaves out what is not imported.
        preserveModules: true,
        preserveModulesRoot: 'src',
        // Named `.css.js`, compiled styles would be compiled again in an app that uses vanilla-extract itself.
        entryFileNames: ({ name }) => `${name.replace(/\.css$/, '.classes')}.js`,
        assetFileNames: ({ names }) => (names[0]?.endsWith('.woff2') ? 'fonts/[name][extname]' : '[name][extname]'),
      },
    },
  },
});
