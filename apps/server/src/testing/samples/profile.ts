import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  inputs: async () => ({
    profile: {},
    updateProfile: { middle_name: 'Сергеевна', additional_phones: ['79000000011'] },
    addresses: { search: 'твер' },
    countries: { search: 'рос' },
    phoneCodes: { search: '+7' },
  }),
  publicCalls: ['countries', 'phoneCodes'],
};
