import * as z from 'zod/mini';
import { PATIENT } from '../declaration/declaration.ts';
import { nothing, text } from '../declaration/wire-types.ts';
import { toPictureLink } from '../files/wire.ts';

/** The access rule of every Legal Cloud call. */
export const LEGAL_ACCESS = { roles: PATIENT, tariff: 'legalCloud' } as const;

/** What the three send-to-email calls share. The specification shows no payload, so the recipient is a guess. */
export const legalLetter = {
  origin: 'assumed',
  family: 'crm',
  method: 'POST',
  timeoutSeconds: 60,
  idempotent: true,
  access: LEGAL_ACCESS,
  reply: nothing,
} as const;

/** The specification has no call that turns the id into an address, so only the path is drawn. */
export const iconFields = {
  icon_eus_path: z.nullish(z.string()),
  icon_eus_id: z.nullish(z.union([z.int(), z.string()])),
};

export const toCategory = (wire: { id: number; name: string; icon_eus_path?: string | null }, origin: string) => ({
  id: wire.id,
  name: wire.name,
  iconUrl: toPictureLink(wire.icon_eus_path, origin),
});

export const recipientField = { email: text(254) };

export const pdfFile = z.file().check(z.mime(['application/pdf']));
