import type { AssistantRegion, LegalAnswer } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { loadEveryPage } from '../legal/load-every-page.ts';
import { loadPdf } from '../legal/load-pdf.ts';
import { toCategory } from '../legal/wire.ts';
import { assistantAnswer, assistantPdf, assistantRegions, mailAssistantAnswer } from './contract.ts';

export interface AssistantPlace {
  regionId: number;
  categoryId: number;
}

const toWirePlace = ({ regionId, categoryId }: AssistantPlace) => ({ region_id: regionId, category_id: categoryId });

export async function loadAssistantRegions(client: Client): Promise<AssistantRegion[]> {
  const { data } = await loadEveryPage((paging) => client.call(assistantRegions, paging));
  return data.map(({ id, name, children_tree }) => ({
    id,
    name,
    categories: (children_tree ?? []).map((wire) => ({
      ...toCategory(wire, client.config.origins.crm),
      question: wire['region-question'] || undefined,
    })),
  }));
}

export async function loadAssistantAnswer(client: Client, place: AssistantPlace): Promise<LegalAnswer> {
  const wire = await client.call(assistantAnswer, toWirePlace(place));
  return {
    title: wire['region-question'] || wire.name,
    text: wire.answer,
    legislationId: wire.legislation_id ?? undefined,
    region: wire.region ?? undefined,
    isDemo: wire.is_demo === true,
  };
}

export const mailAssistantResult = (client: Client, place: AssistantPlace, email: string, idempotencyKey: string) =>
  client.call(mailAssistantAnswer, { ...toWirePlace(place), email }, { idempotencyKey });

export const loadAssistantPdf = (client: Client, place: AssistantPlace) =>
  loadPdf(client, assistantPdf, toWirePlace(place));
