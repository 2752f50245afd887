import * as z from 'zod/mini';
import { operation } from '../declaration/declaration.ts';
import { id, listOf, listQuery } from '../declaration/wire-types.ts';
import { iconFields, LEGAL_ACCESS, legalLetter, pdfFile, recipientField } from '../legal/wire.ts';

const PATH = '/api/v1/cp/legal-cloud/assistant';

const read = { origin: 'assumed', family: 'crm', method: 'GET', access: LEGAL_ACCESS } as const;

const category = { id: z.int(), name: z.string(), ...iconFields, 'region-question': z.nullish(z.string()) };
const place = { region_id: id, category_id: id };

export const assistantRegions = operation({
  ...read,
  id: 'assistantRegions',
  path: `${PATH}/regions`,
  input: z.pick(listQuery, { page: true, perPage: true }),
  reply: listOf(
    z.strictObject({ id: z.int(), name: z.string(), children_tree: z.nullish(z.array(z.strictObject(category))) }),
  ),
});

export const assistantAnswer = operation({
  ...read,
  id: 'assistantAnswer',
  path: `${PATH}/regions/{region_id}/categories/{category_id}`,
  input: z.strictObject(place),
  reply: z.strictObject({
    ...category,
    answer: z.string(),
    region: z.nullish(z.string()),
    legislation_id: z.nullish(z.int()),
    is_demo: z.nullish(z.boolean()),
  }),
});

export const mailAssistantAnswer = operation({
  ...legalLetter,
  id: 'mailAssistantAnswer',
  path: `${PATH}/send-to-email`,
  input: z.strictObject({ ...place, ...recipientField }),
});

export const assistantPdf = operation({
  ...read,
  id: 'assistantPdf',
  origin: 'extension',
  method: 'POST',
  path: `${PATH}/pdf`,
  input: z.strictObject(place),
  reply: pdfFile,
});
