import { deviceDetailLabels, fieldMessages } from '@medcabinet/domain';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { invalid } from '../calls/refusal.ts';
import { openInquiry } from '../questions/open-inquiry.ts';
import { findService, supportServiceId } from './support-service.ts';

export const supportHandlers = {
  createAppeal: (input, call) =>
    openInquiry(call, input, async ({ db }) => {
      const service = await findService(db, input.service_id);
      if (!service && input.service_id !== supportServiceId(call.settings)) {
        throw invalid({ service_id: fieldMessages.notInList });
      }
      const details = [
        { label: deviceDetailLabels.system, value: input.tech_os },
        { label: deviceDetailLabels.device, value: input.tech_smartphone },
        { label: deviceDetailLabels.appVersion, value: input.tech_mp_version },
      ];
      const answers = details.flatMap(({ label, value }) => (value?.trim() ? [{ label, value: value.trim() }] : []));
      return { kind: 'support', serviceId: service?.id, answers };
    }),
} satisfies HttpHandlers;
