import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  inputs: async ({ anna }) => ({
    cards: { page: 1, perPage: 50 },
    cardServices: { card_client_id: (await anna.booking()).card_client_id },
  }),
};
