import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { designSystemPlugins, resolveFromSource } from '../../vite.shared.config.ts';

export default defineConfig({
  ...resolveFromSource,
  plugins: [react(), designSystemPlugins()],
  build: {
    assetsInlineLimit: 0,
    // The sign-in page's code compresses far better as one file than as the twenty that the routes share.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'entry', tags: ['$initial'] }] } } },
  },
});
