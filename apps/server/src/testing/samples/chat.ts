import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  inputs: async () => ({}),
  // A filter on the caller's own chats, which leaves a stranger's id out of the reply.
  catalogueIds: ['chats.ids'],
};
