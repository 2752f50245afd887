import { NBSP, type Task } from '@medcabinet/domain';
import { Banner, ButtonLink, EmergencyNotice, IconConsultations, Page } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';
import { RemindersNote } from '../reminders/RemindersNote.tsx';
import { AddToCalendar } from './AddToCalendar.tsx';
import type { BookingProps } from './BookingPage.tsx';
import { BookingSummary } from './BookingSummary.tsx';
import { specialistWords } from './specialist-words.ts';

export function BookedStep({ task, ...props }: BookingProps & { task: Task }) {
  const { isPaid, service, slot } = props.snapshot.context;
  const action = (
    <ButtonLink href={paths.task(task.id)} icon={IconConsultations}>
      Перейти в чат
    </ButtonLink>
  );
  return (
    <Page title="Вы записаны" width="narrow" back={{ href: paths.tasks, label: 'Консультации' }} footer={{ action }}>
      <Banner tone="good" title={`Консультация №${NBSP}${task.id}`}>
        {isPaid && 'Оплата получена. '}
        {specialistWords(service).name} напишет вам в чате. Там же можно заранее добавить подробности.
      </Banner>
      <BookingSummary {...props} />
      {slot && <AddToCalendar taskId={task.id} slot={slot} />}
      {slot && <RemindersNote topic="appointment" />}
      <EmergencyNotice />
    </Page>
  );
}
