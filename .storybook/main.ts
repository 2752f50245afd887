import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { designSystemPlugins, resolveFromSource } from '../vite.shared.config.ts';

export default {
  framework: '@storybook/react-vite',
  stories: ['./review/**/*.stories.tsx', '../packages/ui/src/**/*.stories.tsx', '../apps/*/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // The default parser calls a `readonly` array "unknown" and an optional choice "union" in the props tables.
  typescript: {
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      tsconfigPath: 'packages/ui/tsconfig.json',
      include: ['packages/ui/src/**/*.tsx'],
      exclude: ['**/*.{stories,fixtures,test}.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
    },
  },
  viteFinal: (config) => mergeConfig(config, { ...resolveFromSource, plugins: designSystemPlugins() }),
} satisfies StorybookConfig;
