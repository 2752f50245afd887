import { operations } from '@medcabinet/api/contract';
import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  async inputs({ anna }) {
    const { price } = await anna.read(operations.priceFromTariff, { tariff_id: 1 });
    const buyCard = { tariff_id: 1, price };
    return { buyCard, payment: { id: (await anna.read(operations.buyCard, buyCard)).payment_id } };
  },
  routes: [
    'GET /payments/return/{key}',
    'POST /payments/yookassa',
    'GET /demo/checkout/{id}',
    'POST /demo/checkout/{id}',
  ],
};
