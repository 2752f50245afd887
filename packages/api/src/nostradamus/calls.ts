import { RUSSIAN_LANGUAGE, RUSSIAN_LAW, type Questionnaire, type QuestionnaireCategory } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { loadEveryPage } from '../legal/load-every-page.ts';
import { loadPdf } from '../legal/load-pdf.ts';
import { nostradamusCategories, nostradamusEmail, nostradamusPdf, nostradamusTest } from './contract.ts';
import { toCategories, toQuestionnaire } from './wire.ts';

export async function loadQuestionnaireCategories(client: Client): Promise<QuestionnaireCategory[]> {
  const filter = { legalisation_id: RUSSIAN_LAW, language_id: RUSSIAN_LANGUAGE };
  const { data } = await loadEveryPage((paging) => client.call(nostradamusCategories, { ...paging, filter }));
  return toCategories(data, client.config.origins.crm);
}

export async function loadQuestionnaire(client: Client, questionnaireId: number): Promise<Questionnaire> {
  return toQuestionnaire(questionnaireId, await client.call(nostradamusTest, { questionnaireId }));
}

export interface ReachedConclusion {
  questionnaireId: number;
  conclusionId: number;
  /** Empty when the conclusion was opened by a link. */
  choices: number[];
}

async function toInput(client: Client, { questionnaireId, conclusionId, choices }: ReachedConclusion) {
  const sendsAnswers = choices.length > 0 && (await client.supports('legal-answers'));
  return { questionnaireId, question_id: conclusionId, answers: sendsAnswers ? choices : undefined };
}

export async function loadConclusionPdf(client: Client, reached: ReachedConclusion): Promise<Blob> {
  return loadPdf(client, nostradamusPdf, await toInput(client, reached));
}

export async function mailConclusion(
  client: Client,
  reached: ReachedConclusion,
  email: string,
  idempotencyKey: string,
) {
  await client.call(nostradamusEmail, { ...(await toInput(client, reached)), email }, { idempotencyKey });
}
