import type { Plugin, PluginOption, Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** What must open with no network, though the patient may never have opened it with one. */
const WORKS_OFFLINE = [
  'shell/SignedInArea.tsx',
  'outbox/outbox-screens.ts',
  'popups/Popups.tsx',
  'diary/DiaryRoutes.tsx',
  'summary/DashboardScreen.tsx',
  'trackers/TrackerScreen.tsx',
  'medicines/MedicinesScreen.tsx',
  'tasks/TaskRoute.tsx',
  'PersonMenu/PersonList.tsx',
  'DatePicker/CalendarSheet.tsx',
];

function coreFilesOf(bundle: Rolldown.OutputBundle): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const core = new Set(
    chunks.filter(
      ({ isEntry, moduleIds, facadeModuleId }) =>
        isEntry || [facadeModuleId ?? '', ...moduleIds].some((id) => WORKS_OFFLINE.some((file) => id.endsWith(file))),
    ),
  );
  for (const { imports } of core) for (const chunk of chunks) if (imports.includes(chunk.fileName)) core.add(chunk);
  return new Set([...core].flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])]));
}

/** The web manifest and the service worker. Other pages, and the fonts, are cached as they are used. */
export function installable(): PluginOption {
  let core = new Set<string>();
  const noteCore: Plugin = {
    name: 'note-offline-core',
    writeBundle(_, bundle) {
      core = coreFilesOf(bundle);
    },
  };
  const icon = (size: number, purpose: string) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  });

  return [
    noteCore,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'worker',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['assets/*.{js,css}'],
        manifestTransforms: [(entries) => ({ manifest: entries.filter(({ url }) => core.has(url)) })],
      },
      manifest: {
        name: 'Личный кабинет',
        short_name: 'Кабинет',
        description: 'Консультации врачей и дневник здоровья',
        lang: 'ru',
        start_url: '.',
        scope: '.',
        theme_color: '#0B6B63',
        background_color: '#FFFFFF',
        icons: [icon(192, 'any'), icon(512, 'any'), icon(512, 'maskable')],
      },
    }),
  ];
}
