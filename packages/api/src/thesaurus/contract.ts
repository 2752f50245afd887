import { MAX_SEARCH_LENGTH } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { operation } from '../declaration/declaration.ts';
import { id, listOf, listQuery, text } from '../declaration/wire-types.ts';
import { iconFields, LEGAL_ACCESS, legalLetter, pdfFile, recipientField } from '../legal/wire.ts';

const PATH = '/api/v1/cp/legal-cloud/thesaurus';

const read = { origin: 'assumed', family: 'crm', method: 'GET', access: LEGAL_ACCESS } as const;

const paging = { page: listQuery.shape.page, perPage: listQuery.shape.perPage };

const scopeFilter = {
  legislation_id: z.optional(id),
  language_id: z.optional(id),
  ids: z.optional(z.array(id).check(z.maxLength(100))),
};

const scope = { legislation_id: z.nullish(z.int()), language_id: z.nullish(z.int()) };
const named = { id: z.int(), name: z.string(), ...iconFields };

/** The top categories; with `ids`, those categories at either level. */
export const thesaurusCategories = operation({
  ...read,
  id: 'thesaurusCategories',
  path: `${PATH}/categories`,
  input: z.strictObject({ ...paging, filter: z.optional(z.strictObject(scopeFilter)) }),
  reply: listOf(z.strictObject({ ...named, ...scope, children_tree: z.nullish(z.array(z.strictObject(named))) })),
});

export const thesaurusQuestions = operation({
  ...read,
  id: 'thesaurusQuestions',
  path: `${PATH}/questions`,
  input: z.strictObject({
    ...paging,
    filter: z.optional(
      z.strictObject({
        ...scopeFilter,
        search: z.optional(text(MAX_SEARCH_LENGTH)),
        /** The specification does not explain it. We take it for the category. */
        law_id: z.optional(id),
      }),
    ),
  }),
  reply: z.extend(
    listOf(
      z.strictObject({
        id: z.int(),
        question: z.string(),
        content: z.string(),
        categoryId: z.int(),
        ...scope,
        is_demo: z.nullish(z.boolean()),
      }),
    ),
    {
      /** The search in the other keyboard layout, when that is what was found. */
      retyped_search: z.optional(z.string()),
      /** No question has every word of the search, and these have some. */
      is_partial: z.optional(z.boolean()),
    },
  ),
});

export const mailThesaurusAnswer = operation({
  ...legalLetter,
  id: 'mailThesaurusAnswer',
  path: `${PATH}/send-to-email`,
  input: z.strictObject({ question_id: id, ...recipientField }),
});

export const thesaurusPdf = operation({
  ...read,
  id: 'thesaurusPdf',
  origin: 'extension',
  method: 'POST',
  path: `${PATH}/pdf`,
  input: z.strictObject({ question_id: id }),
  reply: pdfFile,
});
