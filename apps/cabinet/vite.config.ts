import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { designSystemPlugins, resolveFromSource } from '../../vite.shared.config.ts';
import { installable } from './bundling/installable.ts';

/**
 * React Router marks none of its components as pure and names each by an assignment, so its Link, Form and prefetching
 * would stay in the sign-in page's code although nothing uses them.
 */
const shakeableRouter: Plugin = {
  name: 'shakeable-router',
  apply: 'build',
  transform: {
    filter: { id: /node_modules\/react-router\/dist\// },
    handler: (code) =>
      code
        .replaceAll(/\bReact\d*\.(forwardRef|memo|createContext)\(/g, '/* @__PURE__ */ $&')
        .replaceAll(/^\w+\.displayName = "[\w.]+";$/gm, '')
        .replace('var ENABLE_DEV_WARNINGS = true', 'var ENABLE_DEV_WARNINGS = false'),
  },
};

export default defineConfig({
  ...resolveFromSource,
  resolve: {
    ...resolveFromSource.resolve,
    // These stand in for a hook that React has had since version 18.
    alias: [
      { find: /^use-sync-external-store\/shim(\/index\.js)?$/, replacement: 'react' },
      { find: 'use-sync-external-store/shim/with-selector', replacement: 'use-sync-external-store/with-selector' },
    ],
  },
  plugins: [react(), designSystemPlugins(), shakeableRouter, installable()],
  build: {
    assetsInlineLimit: 0,
    // A browser that cannot preload modules still loads them, only later.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // The sign-in page's code compresses far better as one file than as the twenty that the routes share.
        codeSplitting: { groups: [{ name: 'entry', tags: ['$initial'] }] },
        // That file lists every shared chunk to preload, so their names would weigh on it.
        chunkFileNames: ({ isDynamicEntry }) => (isDynamicEntry ? 'assets/[name]-[hash].js' : 'assets/[hash].js'),
      },
    },
  },
});
