import { looksLikeHtml, type Questionnaire, type QuestionnaireCategory } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { id } from '../declaration/wire-types.ts';
import { iconFields, toCategory } from '../legal/wire.ts';

const maybe = <Schema extends z.ZodMiniType>(schema: Schema) => z.optional(z.nullable(schema));

const entryFields = {
  id,
  name: z.string(),
  description: maybe(z.string()),
  ...iconFields,
};
const holding = <Child extends z.ZodMiniType>(child: Child) =>
  z.strictObject({ ...entryFields, children_tree: maybe(z.array(child)) });

/** An entry with no children is taken to be a questionnaire. Four levels are read. */
export const wireCategory = holding(holding(holding(z.strictObject(entryFields))));

/** The specification leaves `target` undefined. It is taken as a question's id, and one with no answers as a conclusion. */
const wireQuestion = z.strictObject({
  id,
  content: z.string(),
  title: maybe(z.string()),
  hint: maybe(z.string()),
  answers: maybe(z.array(z.strictObject({ text: z.string(), target: maybe(z.union([z.int(), z.string()])) }))),
});

export const wireQuestionnaire = z.strictObject({
  name: z.string(),
  structure: z.array(z.strictObject({ questions: z.array(wireQuestion) })),
  is_demo: z.optional(z.boolean()),
});

interface Entry {
  id: number;
  name: string;
  description?: string | null;
  icon_eus_path?: string | null;
  children_tree?: Entry[] | null;
}

function leavesOf(entry: Entry, origin: string): QuestionnaireCategory['questionnaires'] {
  if (entry.children_tree?.length) return entry.children_tree.flatMap((child) => leavesOf(child, origin));
  return [{ ...toCategory(entry, origin), description: entry.description ?? undefined }];
}

/** Questionnaires that stand at the top, in no category, are gathered last. */
export function toCategories(entries: Entry[], origin: string): QuestionnaireCategory[] {
  const categories = entries
    .filter((entry) => entry.children_tree?.length)
    .map((entry) => ({ ...toCategory(entry, origin), questionnaires: leavesOf(entry, origin) }));
  const loose = entries.filter((entry) => !entry.children_tree?.length).flatMap((entry) => leavesOf(entry, origin));
  const name = categories.length > 0 ? 'Другие темы' : 'Темы';
  return loose.length > 0 ? [...categories, { id: 0, name, questionnaires: loose }] : categories;
}

const ENTITIES: Record<string, string> = {
  nbsp: ' ',
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  laquo: '«',
  raquo: '»',
  ndash: '–',
  mdash: '—',
};

/** A question is shown and passed to a lawyer as text, even where a back end wraps it in HTML. */
function asText(content: string): string {
  if (!looksLikeHtml(content)) return content;
  return content
    .replaceAll(/<\/?(?:p|div|br|li)\b[^<>]*>/gi, ' ')
    .replaceAll(/<[^<>]*>/g, '')
    .replaceAll(/&(\w+);/g, (entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity)
    .replaceAll(/\s+/g, ' ')
    .trim();
}

export function toQuestionnaire(questionnaireId: number, wire: z.output<typeof wireQuestionnaire>): Questionnaire {
  const all = wire.structure.flatMap(({ questions }) => questions);
  return {
    id: questionnaireId,
    name: wire.name,
    isDemo: wire.is_demo === true,
    questions: all
      .filter(({ answers }) => answers?.length)
      .map((question) => ({
        id: question.id,
        text: asText(question.content),
        hint: question.hint ?? undefined,
        answers: (question.answers ?? []).map(({ text, target }) => ({
          text: asText(text),
          target: Number(target) || undefined,
        })),
      })),
    // A question whose answers were lost on the way must not pass for a conclusion.
    conclusions: all
      .filter(({ answers, content, title }) => !answers?.length && (title || !/^$|\?$/.test(asText(content).trim())))
      .map((conclusion) => ({ id: conclusion.id, title: conclusion.title ?? undefined, text: conclusion.content })),
  };
}
