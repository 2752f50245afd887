import { answerClientCare, sendQuestion } from '@medcabinet/api';
import { cardValidity, defaultCard, formatCardNumber, NBSP, type ServiceCard } from '@medcabinet/domain';
import { Select, useNow, useTimeZone } from '@medcabinet/ui';
import { useRef } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { AnswerTimeField } from './AnswerTimeField.tsx';
import { useInquiryForm } from './inquiry-form.ts';
import { InquiryPage, type InquiryFrame } from './InquiryPage.tsx';

const MAX_INSTANT = Date.UTC(9999, 0);

export function QuestionForm({ frame, cards }: { frame: InquiryFrame; cards: [ServiceCard, ...ServiceCard[]] }) {
  const client = useClient();
  const now = useNow();
  const timeZone = useTimeZone();
  const [params] = useSearchParams();
  const form = useInquiryForm('question');
  const { draft, change } = form;

  // An expired or blocked card is offered too, since that is often what the question is about.
  const cardWith = (id: string | null | undefined) => cards.find((each) => String(each.id) === id);
  const card = cardWith(draft.cardId) ?? cardWith(params.get('cardClientId')) ?? defaultCard(cards, now) ?? cards[0];
  const options = cards.map((each) => ({
    value: String(each.id),
    label: `${each.tariffName}, №${NBSP}${formatCardNumber(each.number)}`,
    description: cardValidity(each, now, timeZone).text,
  }));

  const draftedAt = Number(draft.answerAt);
  const answerAt = draftedAt > 0 && draftedAt < MAX_INSTANT ? draftedAt : undefined;
  const promptTaskId = params.get('isClientCare') === '1' ? Number(params.get('relatedTaskId')) : 0;
  const hasAnsweredPrompt = useRef(false);

  function submit() {
    if (answerAt === undefined) return;
    form.submit(async (inquiry, accountId) => {
      const sent = await sendQuestion(client, accountId, { ...inquiry, cardId: card.id, answerAt });
      if (promptTaskId > 0 && !hasAnsweredPrompt.current) {
        hasAnsweredPrompt.current = true;
        // The question is asked whether or not the prompt hears of it.
        void answerClientCare(client, promptTaskId, 'yes').catch(() => {});
      }
      return sent;
    });
  }

  return (
    <InquiryPage
      frame={frame}
      form={form}
      subtitle="О карте, тарифе и услугах. Консультация за вопрос не списывается."
      descriptionLabel="Ваш вопрос"
      placeholder="Например: входит ли в мою карту приём педиатра?"
      problems={{ datetime: answerAt === undefined ? 'Выберите день и время' : undefined }}
      onSubmit={submit}
      subject={
        <Select
          label="Карта"
          name="card_client_id"
          isRequired
          options={options}
          value={String(card.id)}
          onChange={(cardId) => change({ cardId })}
        />
      }
      time={
        <AnswerTimeField
          label={form.answerType === 'phone' ? 'Когда позвонить' : 'Когда ответить'}
          value={answerAt}
          onChange={(instant) => change({ answerAt: String(instant) })}
        />
      }
    />
  );
}
