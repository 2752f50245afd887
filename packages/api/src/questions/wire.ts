import { MAX_TEXT_LENGTH, type Inquiry } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { text } from '../declaration/wire-types.ts';
import { fileIds } from '../files/wire.ts';
import { wireAnswerType } from '../tasks/wire.ts';

export const inquiryFields = {
  description: text(MAX_TEXT_LENGTH),
  answer_type: wireAnswerType,
  files: z.optional(fileIds),
};

export const toInquiryFields = (inquiry: Inquiry) => ({
  description: inquiry.description.trim(),
  answer_type: inquiry.answerType,
  files: inquiry.fileIds,
});
