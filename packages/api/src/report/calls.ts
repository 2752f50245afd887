import type { ReportChat, ReportRequest, SectionContents } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { toInstant } from '../declaration/wire-types.ts';
import { loadPdf } from '../legal/load-pdf.ts';
import * as contract from './contract.ts';

type Scope = Omit<ReportRequest, 'sections'>;

const toWireScope = ({ personId, period, timeZone }: Scope) => ({ clientId: personId, ...period, timeZone });

const toWireRequest = (request: ReportRequest) => ({ ...toWireScope(request), sections: [...request.sections] });

export async function loadReportContents(client: Client, scope: Scope): Promise<SectionContents[]> {
  const { sections } = await client.call(contract.reportContents, toWireScope(scope));
  return sections.flatMap(({ section, count, flagged }) =>
    section === 'unknown' ? [] : { section, count, flagged: flagged ?? undefined },
  );
}

export async function loadReportChats(client: Client, clientId: number): Promise<ReportChat[]> {
  const { chats } = await client.call(contract.reportChats, { clientId });
  return chats.map(({ id, kind, serviceName, specialistName, startsAt }) => ({
    id,
    kind: kind === 'unknown' ? 'consultation' : kind,
    serviceName,
    specialistName: specialistName ?? undefined,
    startsAt: startsAt ? toInstant(startsAt) : undefined,
  }));
}

export const loadReportPdf = (client: Client, request: ReportRequest) =>
  loadPdf(client, contract.reportPdf, toWireRequest(request));

/** Under one `key` the report is posted once, however often this is called. */
export async function sendReport(client: Client, request: ReportRequest, chatId: number, key: string): Promise<void> {
  await client.call(contract.sendReport, { ...toWireRequest(request), chatId }, { idempotencyKey: key });
}
