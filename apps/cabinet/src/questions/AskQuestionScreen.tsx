import { ButtonLink, EmergencyNotice, EmptyState, Page } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { cardsQuery } from '../cards/queries.ts';
import { useReminderSettings } from '../reminders/queries.ts';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { SECTIONS } from '../tasks/sections.ts';
import { QuestionForm } from './QuestionForm.tsx';

const frame = {
  title: 'Задать вопрос',
  breadcrumbs: [SECTIONS.consultation, SECTIONS.question],
  back: SECTIONS.question,
};

const waysOn = (
  <>
    <ButtonLink href={paths.createAppeal}>Написать в поддержку</ButtonLink>
    <ButtonLink href={paths.cards} variant="quiet">
      Добавить карту
    </ButtonLink>
  </>
);

export function AskQuestionScreen() {
  const cards = useQuery(cardsQuery(useClient()));
  // Tells the server the patient's zone, so that word of the answer does not come at night.
  useReminderSettings();
  const [first, ...others] = cards.data ?? [];
  if (first) return <QuestionForm frame={frame} cards={[first, ...others]} />;

  return (
    <Page {...frame} width="narrow">
      <EmergencyNotice />
      <Loaded query={cards} skeleton={<CardsSkeleton count={3} />}>
        {() => (
          <EmptyState drawing="card" title="У вас пока нет карты" action={waysOn}>
            Здесь спрашивают об услугах по своей карте. Поддержка ответит на любой вопрос и без неё.
          </EmptyState>
        )}
      </Loaded>
    </Page>
  );
}
