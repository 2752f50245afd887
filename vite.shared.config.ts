import optimizeLocales from '@react-aria/optimize-locales-plugin';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defaultClientConditions, defaultServerConditions, type UserConfig } from 'vite';

/** Inside the repository a sibling package resolves to its source, so nothing has to be built before its users. */
const SOURCE_CONDITION = 'medcabinet-source';

export const resolveFromSource = {
  resolve: { conditions: [SOURCE_CONDITION, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE_CONDITION, ...defaultServerConditions] } },
} satisfies UserConfig;

export function designSystemPlugins() {
  return [vanillaExtractPlugin(), { ...optimizeLocales.vite({ locales: ['ru-RU'] }), enforce: 'pre' as const }];
}
