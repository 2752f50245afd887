import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { designSystemPlugins, precompress, resolveFromSource } from '../../vite.shared.config.ts';

export default defineConfig({
  ...resolveFromSource,
  base: '/desk/',
  plugins: [react(), designSystemPlugins(), precompress],
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
});
