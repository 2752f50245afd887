import { REPORT_SECTIONS, TASK_KINDS } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, seconds, text } from '../declaration/wire-types.ts';
import { pdfFile } from '../legal/wire.ts';

const PATH = '/api/v1/report';

/** Not for observers: a file would outlive their grant. */
const access = { roles: PATIENT, owns: { clientId: 'person' } } as const;
const own = { origin: 'extension', family: 'health', access, timeoutSeconds: 60 } as const;

const section = z.enum(REPORT_SECTIONS);

/** Both days are included, as `YYYY-MM-DD` in `timeZone`. */
const scope = { clientId: id, start: text(10), end: text(10), timeZone: text(64) };
const request = { ...scope, sections: z.array(section).check(z.maxLength(REPORT_SECTIONS.length)) };

export const reportContents = operation({
  ...own,
  id: 'reportContents',
  method: 'GET',
  path: `${PATH}/contents`,
  input: z.strictObject(scope),
  reply: z.strictObject({
    sections: z.array(z.strictObject({ section, count: z.int(), flagged: z.optional(z.int()) })),
  }),
});

/** The open consultations and questions whose patient is this person. */
export const reportChats = operation({
  ...own,
  id: 'reportChats',
  method: 'GET',
  path: `${PATH}/chats`,
  input: z.strictObject({ clientId: id }),
  reply: z.strictObject({
    chats: z.array(
      z.strictObject({
        id,
        kind: z.enum(TASK_KINDS),
        serviceName: z.string(),
        specialistName: z.nullable(z.string()),
        startsAt: z.nullable(seconds),
      }),
    ),
  }),
});

export const reportPdf = operation({
  ...own,
  id: 'reportPdf',
  method: 'POST',
  path: `${PATH}/pdf`,
  input: z.strictObject(request),
  reply: pdfFile,
});

/** Posts the file as the patient's own message. */
export const sendReport = operation({
  ...own,
  id: 'sendReport',
  method: 'POST',
  path: `${PATH}/send`,
  access: { roles: PATIENT, owns: { clientId: 'person', chatId: 'task' } },
  idempotent: true,
  input: z.strictObject({ ...request, chatId: id }),
  reply: z.strictObject({ messageId: id }),
});
