import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  inputs: async () => ({
    consents: {},
    accessLog: { before: 1000 },
    archiveLink: {},
    deletionOutlook: {},
    requestDeletionCode: {},
    deleteAccount: { password: 'not-hers' },
  }),
  refusals: { deleteAccount: 'wrong_password' },
  routes: ['GET /files/archive'],
};
