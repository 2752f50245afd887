import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { designSystemPlugins, resolveFromSource } from '../vite.shared.config.ts';

export default {
  framework: '@storybook/react-vite',
  stories: ['./review/**/*.stories.tsx', '../packages/ui/src/**/*.stories.tsx', '../apps/*/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (config) => mergeConfig(config, { ...resolveFromSource, plugins: designSystemPlugins() }),
} satisfies StorybookConfig;
