import { operations } from '@medcabinet/api/contract';
import { wireDay } from '../clinic.ts';
import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  async inputs({ anna }) {
    const [{ card_client_id }] = (await anna.read(operations.cards)).data;
    const inquiry = { description: 'Как продлить карту?', answer_type: 'phone', files: [] };
    return {
      questionTimes: { date: wireDay(1) },
      askQuestion: { ...inquiry, card_client_id, datetime: { date: wireDay(1), hours: 10, minutes: 0 } },
      createAppeal: { ...inquiry, service_id: 23, tech_os: 'Android 14', tech_smartphone: '', tech_mp_version: '1.0' },
    };
  },
};
