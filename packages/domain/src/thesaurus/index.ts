import type { LegalAnswer } from '../legal/legal-answer.ts';

/** Whose law, in which language. */
export interface ThesaurusScope {
  legislationId: number;
  languageId: number;
}

export interface ThesaurusCategory extends Partial<ThesaurusScope> {
  id: number;
  name: string;
  iconUrl?: string;
  children: { id: number; name: string; iconUrl?: string }[];
}

export interface ThesaurusEntry {
  id: number;
  categoryId: number;
  answer: LegalAnswer;
}
