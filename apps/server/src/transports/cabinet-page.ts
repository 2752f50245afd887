import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';

interface Drawer {
  drawPage: (page: string, configFile: unknown) => string;
}

const hashOf = (text: string) => createHash('sha256').update(text).digest('base64');

/** The cabinet's build brings the code that draws its sign-in form, so the server itself knows no React. */
async function redraw(folder: string, version: number, config: unknown): Promise<string> {
  const drawer = join(folder, '.server/draw-page.mjs');
  if (!existsSync(drawer)) return readFile(join(folder, 'index.html'), 'utf8');
  // The same page as index.html, less the script that finds out under which path it is served.
  const page = await readFile(join(folder, '.server/index.html'), 'utf8');
  const { drawPage } = (await import(/* @vite-ignore */ `${pathToFileURL(drawer).href}?${version}`)) as Drawer;
  try {
    return drawPage(page, config);
  } catch {
    // The cabinet will name the setting that is wrong.
    return page;
  }
}

async function prepare(page: string) {
  const scripts = [...page.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].flatMap(([, text]) => text || []);
  return {
    page,
    etag: `W/"${hashOf(page)}"`,
    scriptSources: ["script-src 'self'", ...scripts.map((script) => `'sha256-${hashOf(script)}'`)].join(' '),
    compressed: { br: await promisify(brotliCompress)(page), gzip: await promisify(gzip)(page, { level: 9 }) },
  };
}

/** Sends the cabinet's index.html with the sign-in form drawn for these settings. It is drawn once for each build. */
export function cabinetPage(folder: string, configOf: () => unknown) {
  let latest: { version: number; prepared: ReturnType<typeof prepare> } | undefined;

  return async ({ headers }: FastifyRequest, reply: FastifyReply) => {
    const version = (await stat(join(folder, 'index.html')).catch(() => undefined))?.mtimeMs;
    if (version === undefined) return reply.callNotFound();
    if (latest?.version !== version) latest = { version, prepared: redraw(folder, version, configOf()).then(prepare) };
    const { page, etag, scriptSources, compressed } = await latest.prepared;

    const policy = String(reply.getHeader('content-security-policy')).replace("script-src 'self'", scriptSources);
    reply.headers({ 'content-security-policy': policy, 'cache-control': 'no-cache', vary: 'accept-encoding', etag });
    if (headers['if-none-match'] === etag) return reply.code(304).send();

    const accepted = String(headers['accept-encoding']).split(/\s*,\s*/);
    const encoding = (['br', 'gzip'] as const).find((each) => accepted.includes(each));
    if (encoding) reply.header('content-encoding', encoding);
    return reply.type('text/html; charset=utf-8').send(encoding ? compressed[encoding] : page);
  };
}
