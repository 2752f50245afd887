import type { PromotionDraft, ServiceDraft, TariffDraft } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import * as calls from './desk-contract.ts';

export type DeskTariff = TariffDraft & { id: number };
export type DeskService = ServiceDraft & { id: number };
export type DeskPromotion = PromotionDraft & { id: number; uses: number };

export interface DeskServices {
  services: DeskService[];
  areas: { name: string; specialists: number }[];
}

/** Withdrawn ones too. */
export async function loadDeskTariffs(client: Client): Promise<DeskTariff[]> {
  const { data } = await client.call(calls.deskTariffs, {});
  return data.map(({ kind, bannerType, ...tariff }) => ({
    ...tariff,
    kind: kind === 'unknown' ? 'personal' : kind,
    bannerType: bannerType === 'unknown' ? null : bannerType,
  }));
}

export async function saveDeskTariff(client: Client, draft: TariffDraft, id?: number): Promise<void> {
  await client.call(calls.deskSaveTariff, { ...draft, tariff_id: id });
}

export async function loadDeskServices(client: Client): Promise<DeskServices> {
  const { data, areas } = await client.call(calls.deskServices, {});
  return { services: data, areas };
}

export async function saveDeskService(client: Client, draft: ServiceDraft, id?: number): Promise<void> {
  await client.call(calls.deskSaveService, { ...draft, service_id: id });
}

export async function loadDeskPromotions(client: Client): Promise<DeskPromotion[]> {
  return (await client.call(calls.deskPromotions, {})).data;
}

export async function saveDeskPromotion(client: Client, draft: PromotionDraft, id?: number): Promise<void> {
  await client.call(calls.deskSavePromotion, { ...draft, promotion_id: id });
}
