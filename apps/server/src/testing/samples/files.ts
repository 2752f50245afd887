import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  inputs: async () => ({ uploadFile: { file: new File(['Гемоглобин 128'], 'анализ.txt') } }),
};
