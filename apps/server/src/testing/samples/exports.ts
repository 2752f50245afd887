import { operations } from '@medcabinet/api/contract';
import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  async inputs({ anna }) {
    const clientId = (await anna.read(operations.profile)).id;
    return { exportContents: { clientId }, exportLink: { clientId, format: 'csv', timeZone: 'Europe/Moscow' } };
  },
  routes: ['GET /files/export/{personId}/{format}'],
};
