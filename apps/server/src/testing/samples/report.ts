import { operations } from '@medcabinet/api/contract';
import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  async inputs({ anna }) {
    const clientId = (await anna.read(operations.profile)).id;
    const scope = { clientId, start: '2027-03-01', end: '2027-03-10', timeZone: 'Europe/Moscow' };
    const request = { ...scope, sections: ['PULSE'] };
    return {
      reportContents: scope,
      reportChats: { clientId },
      reportPdf: request,
      sendReport: { ...request, chatId: (await anna.book()).id },
    };
  },
};
