import type { Appeal } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { sendOnce, type SentInquiry } from '../questions/send-once.ts';
import { toInquiryFields } from '../questions/wire.ts';
import { toTask } from '../tasks/wire.ts';
import { createAppeal } from './contract.ts';

export function sendAppeal(client: Client, accountId: number, appeal: Appeal): Promise<SentInquiry> {
  const { system, device, appVersion } = appeal.deviceDetails;
  const input = {
    ...toInquiryFields(appeal),
    service_id: appeal.serviceId,
    tech_os: system.trim(),
    tech_smartphone: device.trim(),
    tech_mp_version: appVersion.trim(),
  };
  return sendOnce(client, accountId, {
    kind: 'support',
    input,
    create: async (idempotencyKey) => toTask(await client.call(createAppeal, input, { idempotencyKey }), client.config),
  });
}
