import { operations } from '@medcabinet/api/contract';
import { SECOND_OPINION } from '../../demo/paid-service.ts';
import { wireDay } from '../clinic.ts';
import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  async inputs({ anna }) {
    const service = { service_id: SECOND_OPINION };
    const [held, free] = (await anna.read(operations.availableSlots, { ...service, consultation_date: wireDay(27) }))
      .data;
    const request = await anna.booking({ ...service, slot_id: held.id });
    const { id } = await anna.read(operations.storeBooked, { ...request, price: 1490 });
    return {
      storeBooked: { ...request, slot_id: free.id, price: 1490 },
      updateTask: { ...request, id },
      taskBill: { id },
      payTask: { id },
      credit: {},
    };
  },
};
