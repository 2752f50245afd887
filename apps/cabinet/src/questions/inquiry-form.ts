import type { SentInquiry } from '@medcabinet/api';
import type { AnswerType, Inquiry } from '@medcabinet/domain';
import { useToast } from '@medcabinet/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { accountIdOf } from '../profile/queries.ts';
import { useWrite } from '../security/write.ts';
import { useDraft } from '../shell/draft.ts';
import { TASKS_KEY } from '../tasks/queries.ts';
import { pathOfTask } from '../tasks/task-path.ts';
import { useDraftedUploads } from './drafted-uploads.ts';

type Send = (inquiry: Inquiry, accountId: number) => Promise<SentInquiry>;

const SENT = { question: 'Вопрос отправлен', support: 'Обращение отправлено' };

/** The draft, the files and the sending that a question and an appeal share. */
export function useInquiryForm(kind: keyof typeof SENT) {
  const client = useClient();
  const queries = useQueryClient();
  const navigate = useNavigate();
  const toast = useToast();
  const [draft, setDraft] = useDraft(kind);
  const uploads = useDraftedUploads(`${kind}Files`);
  const description = draft.description ?? '';
  const answerType: AnswerType = draft.answerType === 'phone' ? 'phone' : 'app';

  const sending = useWrite(async (send: Send) => {
    const fileIds = uploads.uploaded.map(({ id }) => id);
    const sent = await send({ description, answerType, fileIds }, await accountIdOf(client, queries));
    if (!sent.lacksEdits) {
      setDraft(undefined);
      uploads.forget();
    }
    return sent;
  }, TASKS_KEY);

  function openChat({ task, lacksEdits }: SentInquiry) {
    if (lacksEdits) return;
    toast({ kind: 'success', message: SENT[kind] });
    // Replaced, so that «Назад» does not return to an empty form that invites a second request.
    void navigate(pathOfTask(task), { replace: true });
  }

  return {
    draft,
    description,
    answerType,
    uploads,
    change: (changes: typeof draft) => setDraft({ ...draft, ...changes }),
    submit: (send: Send) => sending.mutate(send, { onSuccess: openChat }),
    isSending: sending.isPending || sending.data?.lacksEdits === false,
    failure: sending.failure,
    earlierTask: sending.data?.lacksEdits ? sending.data.task : undefined,
  };
}

export type InquiryForm = ReturnType<typeof useInquiryForm>;
