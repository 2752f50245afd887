import { operations } from '@medcabinet/api/contract';
import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  async inputs({ anna }) {
    const { data } = await anna.read(operations.tasks, { sort: ['id', 'ASC'], range: [0, 0] });
    const { id } = data[0];
    return {
      setTaskFavorite: { id, is_favorite: true },
      deskFeedback: { has_claim: 1, range: [0, 19] },
      setRating: { id, rating: 5 },
      createThanks: { id, description: 'Спасибо за помощь' },
      createPretension: { id, description: 'Долго ждала ответа' },
    };
  },
};
