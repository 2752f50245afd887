import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  inputs: async () => ({ sendAvatar: { avatar: null } }),
  routes: ['GET /files/{id}'],
};
