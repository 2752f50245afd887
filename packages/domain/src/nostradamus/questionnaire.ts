import type { GivenAnswer, LegalAnswer } from '../legal/legal-answer.ts';
import { RUSSIAN_LAW } from '../legal/legislation.ts';

export interface QuestionnaireQuestion {
  id: number;
  text: string;
  hint?: string;
  /** `target` is the id of a question or a conclusion. A back end may name one that is not there, or none. */
  answers: { text: string; target?: number }[];
}

export interface Conclusion {
  id: number;
  title?: string;
  text: string;
}

export interface Questionnaire {
  id: number;
  name: string;
  /** It starts at the first. */
  questions: QuestionnaireQuestion[];
  conclusions: Conclusion[];
  isDemo: boolean;
}

export interface QuestionnaireCategory {
  id: number;
  name: string;
  iconUrl?: string;
  questionnaires: { id: number; name: string; description?: string; iconUrl?: string }[];
}

/** All that a link holds. */
export interface QuestionnairePosition {
  /** The index of the answer given to each question in turn. */
  choices: number[];
  /** A conclusion that was opened with no answers. */
  conclusionId?: number;
}

export type QuestionnairePlace = { grounds: GivenAnswer[] } & (
  | { kind: 'question'; question: QuestionnaireQuestion }
  | { kind: 'conclusion'; conclusion: Conclusion }
  | { kind: 'deadEnd' }
);

/** The most questions on one path of our own content. */
export const MAX_QUESTIONS_ON_A_PATH = 15;

function conclusionPlace({ conclusions }: Questionnaire, id: number | undefined, grounds: GivenAnswer[]) {
  const conclusion = conclusions.find((each) => each.id === id);
  return conclusion && ({ kind: 'conclusion', conclusion, grounds } as const);
}

/**
 * Where the choices lead. It stops at the first that the question does not have, so `grounds` may be the shorter.
 * An answer that leads nowhere, or back to a question already asked, is a dead end.
 */
export function placeIn(questionnaire: Questionnaire, position: QuestionnairePosition): QuestionnairePlace {
  const linked = conclusionPlace(questionnaire, position.conclusionId, []);
  if (linked) return linked;

  const grounds: GivenAnswer[] = [];
  const asked = new Set<number>();
  let id: number | undefined = (questionnaire.questions[0] ?? questionnaire.conclusions[0])?.id;
  for (;;) {
    const question = questionnaire.questions.find((each) => each.id === id);
    if (!question) return conclusionPlace(questionnaire, id, grounds) ?? { kind: 'deadEnd', grounds };
    if (asked.has(question.id)) return { kind: 'deadEnd', grounds };
    const answer = question.answers[position.choices[grounds.length] ?? -1];
    if (!answer) return { kind: 'question', question, grounds };
    asked.add(question.id);
    grounds.push({ question: question.text, answer: answer.text });
    id = answer.target;
  }
}

/**
 * As much of a link as the questionnaire bears out. Answers are never guessed: a conclusion that they do not lead to
 * is opened without them.
 */
export function positionFromLink(questionnaire: Questionnaire, link: QuestionnairePosition) {
  const { choices, conclusionId } = link;
  const place = placeIn(questionnaire, { choices });
  const endsAsLinked =
    conclusionId === undefined || (place.kind === 'conclusion' && place.conclusion.id === conclusionId);
  const isBare = !endsAsLinked && conclusionPlace(questionnaire, conclusionId, []) !== undefined;
  const position: QuestionnairePosition = isBare
    ? { choices: [], conclusionId }
    : { choices: choices.slice(0, place.grounds.length) };
  return { position, isStale: position.choices.length < choices.length || !(endsAsLinked || isBare) };
}

/** The most questions that may follow this one. */
export function questionsAfter({ questions }: Pick<Questionnaire, 'questions'>, first: QuestionnaireQuestion): number {
  const known = new Map<number, number>();
  function countFrom(id: number | undefined): number {
    const question = questions.find((each) => each.id === id);
    if (!question) return 0;
    if (!known.has(question.id)) {
      // Noted before going on, so that a loop ends here.
      known.set(question.id, 0);
      known.set(question.id, 1 + Math.max(0, ...question.answers.map(({ target }) => countFrom(target))));
    }
    return known.get(question.id) ?? 0;
  }
  return countFrom(first.id) - 1;
}

export function conclusionAsAnswer(
  { name, isDemo }: Questionnaire,
  { conclusion, grounds }: { conclusion: Conclusion; grounds: GivenAnswer[] },
): LegalAnswer {
  return { title: conclusion.title ?? name, text: conclusion.text, legislationId: RUSSIAN_LAW, isDemo, grounds };
}

/** What a lawyer reads first, and the patient may edit. */
export function describeForLawyer({ name }: Questionnaire, place: QuestionnairePlace): string {
  const title = place.kind === 'conclusion' && place.conclusion.title;
  return [
    `Опросник «${name}».`,
    ...place.grounds.map(({ question, answer }, index) => `${index + 1}. ${question} — ${answer}`),
    ...(title ? [`Вывод опросника: ${title}`] : []),
  ].join('\n');
}
