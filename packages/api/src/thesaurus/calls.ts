import type { ThesaurusCategory, ThesaurusEntry, ThesaurusScope } from '@medcabinet/domain';
import type { Client, Received } from '../client/client.ts';
import type { InputOf } from '../declaration/declaration.ts';
import { loadEveryPage } from '../legal/load-every-page.ts';
import { loadPdf } from '../legal/load-pdf.ts';
import { toCategory } from '../legal/wire.ts';
import { mailThesaurusAnswer, thesaurusCategories, thesaurusPdf, thesaurusQuestions } from './contract.ts';

const MAX_SUGGESTIONS = 6;

export interface FoundEntries {
  entries: ThesaurusEntry[];
  retypedSearch?: string;
  isPartial?: boolean;
}

const toWireScope = (scope: ThesaurusScope) => ({ legislation_id: scope.legislationId, language_id: scope.languageId });

const toScope = (wire: { legislation_id?: number | null; language_id?: number | null }) => ({
  legislationId: wire.legislation_id ?? undefined,
  languageId: wire.language_id ?? undefined,
});

const toEntry = (wire: Received<typeof thesaurusQuestions>['data'][number]): ThesaurusEntry => ({
  id: wire.id,
  categoryId: wire.categoryId,
  answer: { title: wire.question, text: wire.content, ...toScope(wire), isDemo: wire.is_demo === true },
});

async function loadCategories(client: Client, filter: InputOf<typeof thesaurusCategories>['filter']) {
  const { data } = await loadEveryPage((paging) => client.call(thesaurusCategories, { ...paging, filter }));
  return data.map((wire): ThesaurusCategory => ({
    ...toCategory(wire, client.config.origins.crm),
    ...toScope(wire),
    children: (wire.children_tree ?? []).map((child) => toCategory(child, client.config.origins.crm)),
  }));
}

async function loadEntries(
  client: Client,
  filter: InputOf<typeof thesaurusQuestions>['filter'],
): Promise<FoundEntries> {
  const reply = await loadEveryPage((paging) => client.call(thesaurusQuestions, { ...paging, filter }));
  return { entries: reply.data.map(toEntry), retypedSearch: reply.retyped_search, isPartial: reply.is_partial };
}

export const loadThesaurusCategories = (client: Client, scope: ThesaurusScope) =>
  loadCategories(client, toWireScope(scope));

export const searchThesaurus = (client: Client, scope: ThesaurusScope, search: string) =>
  loadEntries(client, { ...toWireScope(scope), search });

export async function suggestThesaurusEntries(client: Client, scope: ThesaurusScope, search: string) {
  const filter = { ...toWireScope(scope), search };
  return (await client.call(thesaurusQuestions, { page: 1, perPage: MAX_SUGGESTIONS, filter })).data.map(toEntry);
}

/** Null when there is no such category. */
export async function loadThesaurusCategory(client: Client, id: number) {
  const [categories, { entries }] = await Promise.all([
    loadCategories(client, { ids: [id] }),
    loadEntries(client, { law_id: id }),
  ]);
  const category = categories.find((each) => each.id === id);
  return category ? { ...category, entries } : null;
}

/** Null when there is no such question. */
export async function loadThesaurusEntry(client: Client, id: number): Promise<ThesaurusEntry | null> {
  return (await loadEntries(client, { ids: [id] })).entries.find((entry) => entry.id === id) ?? null;
}

export const mailThesaurusEntry = (client: Client, id: number, email: string, idempotencyKey: string) =>
  client.call(mailThesaurusAnswer, { question_id: id, email }, { idempotencyKey });

export const loadThesaurusPdf = (client: Client, id: number) => loadPdf(client, thesaurusPdf, { question_id: id });
