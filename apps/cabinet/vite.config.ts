import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig, type InlineConfig } from 'vite';
import { designSystemPlugins, precompress, resolveFromSource } from '../../vite.shared.config.ts';
import { compileEarly } from './bundling/compile-early.ts';
import { firstPaint } from './bundling/first-paint.ts';
import { groupChunks } from './bundling/group-chunks.ts';
import { installable } from './bundling/installable.ts';
import { leanFont } from './bundling/lean-font.ts';
import { shakeableRouter } from './bundling/shakeable-router.ts';

/** How the source is read. The plugins below make builds of their own from it. */
const sourceConfig = (): InlineConfig => ({
  ...resolveFromSource,
  configFile: false,
  root: import.meta.dirname,
  logLevel: 'error',
  resolve: {
    ...resolveFromSource.resolve,
    // These stand in for a hook that React has had since version 18.
    alias: [
      { find: /^use-sync-external-store\/shim(\/index\.js)?$/, replacement: 'react' },
      { find: 'use-sync-external-store/shim/with-selector', replacement: 'use-sync-external-store/with-selector' },
    ],
  },
  plugins: [react(), designSystemPlugins(), shakeableRouter],
});

export default defineConfig(
  mergeConfig(sourceConfig(), {
    logLevel: 'warn',
    // Files name each other by relative addresses, so one build runs under any path.
    base: './',
    plugins: [
      leanFont(),
      compileEarly,
      groupChunks(sourceConfig),
      firstPaint(sourceConfig),
      precompress,
      installable(),
    ],
    build: {
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 600,
      // The byte budgets are checked against it.
      manifest: true,
      // A browser that cannot preload modules still loads them, only later.
      modulePreload: { polyfill: false },
      rolldownOptions: {
        output: {
          // The sign-in page's code lists the shared files to preload, so their names would weigh on it.
          chunkFileNames: ({ isDynamicEntry }) => (isDynamicEntry ? 'assets/[name]-[hash].js' : 'assets/[hash].js'),
          assetFileNames: 'assets/[hash][extname]',
        },
      },
    },
  } satisfies InlineConfig),
);
