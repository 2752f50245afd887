import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, mergeConfig, type InlineConfig, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { atAnyPath, atRoot } from './page-addresses.ts';
import { isShell } from './plan-chunks.ts';
import { reachable } from './reachable.ts';

/** In a dot folder, which the server loads from and never serves. */
const DRAWER = '.server/draw-page.mjs';
const SERVERS_PAGE = '.server/index.html';

async function buildInlineScript({ root }: ResolvedConfig, entry: string): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    root,
    build: { write: false, lib: { entry, formats: ['iife'], name: 'unused' } },
  });
  const [{ output }] = result as [Rolldown.RolldownOutput];
  return output[0].code.trim();
}

/** Nothing lazy is drawn, so none of it has to be bundled. */
const withoutLazyCode: Plugin = {
  name: 'without-lazy-code',
  enforce: 'pre',
  resolveId: (id, _importer, { kind }) => (kind === 'dynamic-import' ? { id, external: true } : undefined),
};

async function buildDrawer(source: InlineConfig, { root, build: { outDir } }: ResolvedConfig) {
  await build(
    mergeConfig(source, {
      plugins: [withoutLazyCode],
      define: { 'process.env.NODE_ENV': '"production"' },
      ssr: { noExternal: true },
      build: {
        ssr: 'src/first-paint/draw-page.tsx',
        outDir,
        emptyOutDir: false,
        copyPublicDir: false,
        minify: true,
        rolldownOptions: { output: { entryFileNames: DRAWER } },
      },
    } satisfies InlineConfig),
  );
  const { href } = pathToFileURL(resolve(root, outDir, DRAWER));
  return (await import(href)) as { drawPage: (page: string, configFile: unknown) => string };
}

/** What the consultations list needs beyond the sign-in page. */
function shellFilesOf(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const filesOf = (starts: Rolldown.OutputChunk[]) =>
    [...reachable(starts, ({ imports }) => chunks.filter(({ fileName }) => imports.includes(fileName)))].flatMap(
      ({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])],
    );
  const initial = filesOf(chunks.filter(({ isEntry }) => isEntry));
  return filesOf(chunks.filter(isShell)).filter((file) => !initial.includes(file));
}

function hashesOf(page: string, tag: string): string[] {
  return [...page.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs'))]
    .flatMap(([, text]) => text || [])
    .map((text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`);
}

async function writeStaticPage(dir: string, page: string) {
  const hashes = { 'script-src': hashesOf(page, 'script'), 'style-src': hashesOf(page, 'style') };
  await writeFile(join(dir, 'index.html'), page);
  await writeFile(join(dir, 'inline-hashes.json'), JSON.stringify(hashes, null, 2));
  await mkdir(join(dir, '.nginx'), { recursive: true });
  await writeFile(join(dir, '.nginx/hashes.conf'), `set $cabinet_script_hashes "${hashes['script-src'].join(' ')}";\n`);
}

/** Puts the sign-in form, its styles and the early script into index.html, so that one response paints the page. */
export function firstPaint(sourceConfig: () => InlineConfig): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'first-paint',
    apply: 'build',
    configResolved(resolved) {
      config = resolved;
    },
    writeBundle: {
      order: 'pre',
      sequential: true,
      async handler({ dir = '' }, bundle) {
        const read = (file: string) => readFile(join(dir, file), 'utf8');
        const [script, findBase, { drawPage }] = await Promise.all([
          buildInlineScript(config, 'src/first-paint/early-script.ts'),
          buildInlineScript(config, 'src/first-paint/find-base.ts'),
          buildDrawer(sourceConfig(), config),
        ]);
        const template = await read('index.html');
        const [link, href] = /<link rel="stylesheet"[^>]* href="([^"]+)">/.exec(template) ?? [];
        if (!link || !href) throw new Error('index.html links to no style sheet');
        // Moved into the page, they name the fonts from there.
        const styles = (await read(href)).trim().replaceAll('url(./', 'url(./assets/');

        const page = drawPage(template, {})
          // The link stays, turned off: seeing it, lazy pages do not fetch these styles again.
          .replace(link, () => `<style>${styles}</style>${link.replace('>', ' disabled>')}`)
          .replace(
            '<!--early script-->',
            () => `<script data-shell="${shellFilesOf(bundle).join(' ')}">${script}</script>`,
          );
        await writeFile(join(dir, SERVERS_PAGE), atRoot(page));
        await writeStaticPage(dir, atAnyPath(page, findBase));
      },
    },
  };
}
