import { operations } from '@medcabinet/api/contract';
import type { FeatureSamples } from '../feature-samples.ts';

let born = 1950;

const relative = () => ({
  last_name: 'Демидова',
  first_name: 'Вера',
  middle_name: 'Ильинична',
  is_middle_name: true,
  relation_tag: 'other',
  sex: 0,
  date_of_birth: `${born++}-03-15`,
});

export const samples: FeatureSamples = {
  async inputs({ anna }) {
    const kept = await anna.read(operations.addAdditionalClient, relative());
    const toDelete = await anna.read(operations.addAdditionalClient, relative());
    return {
      familyRelations: {},
      additionalClients: {},
      additionalClient: { id: kept.id },
      addAdditionalClient: relative(),
      updateAdditionalClient: { id: kept.id, ...relative() },
      deleteAdditionalClient: { id: toDelete.id },
    };
  },
};
