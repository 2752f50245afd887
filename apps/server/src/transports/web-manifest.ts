import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { notFound } from '../calls/refusal.ts';
import { isRecord } from '../calls/validation.ts';

/** The built manifest under the operator's brand, so that the installed cabinet bears the clinic's name. */
export function serveWebManifest(app: FastifyInstance, cabinetFolder: string, config: unknown): void {
  const { name, color }: Record<string, unknown> = isRecord(config) && isRecord(config.brand) ? config.brand : {};
  const brand = { ...(name ? { name, short_name: name } : {}), ...(color ? { theme_color: color } : {}) };

  app.get('/manifest.webmanifest', async (_, reply) => {
    const built = await readFile(join(cabinetFolder, 'manifest.webmanifest'), 'utf8').catch(() => undefined);
    if (!built) throw notFound();
    return reply.type('application/manifest+json').send({ ...(JSON.parse(built) as object), ...brand });
  });
}
