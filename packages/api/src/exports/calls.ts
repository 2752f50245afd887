import type { ExportFormat } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { toLink } from '../files/wire.ts';
import { exportContents, exportLink } from './contract.ts';

export const loadExportContents = (client: Client, clientId: number) => client.call(exportContents, { clientId });

/** The link lasts a few minutes, so ask for it at the press. */
export async function createExportLink(client: Client, clientId: number, format: ExportFormat, timeZone: string) {
  const { src } = await client.call(exportLink, { clientId, format, timeZone });
  return toLink(src, client.config.origins.health);
}
