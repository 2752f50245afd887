import { Badge, ButtonLink, IconAdd, Inline, Page } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';
import { PersonSwitcher } from '../family/PersonSwitcher.tsx';
import { CreditNotice } from '../paid-booking/CreditNotice.tsx';
import { TaskList } from './TaskList.tsx';
import { useUnread } from './unread.ts';
import { UpcomingAppointment } from './UpcomingAppointment.tsx';

export function TasksScreen() {
  const unreadInQuestions = useUnread('question').count;
  return (
    <Page
      title="Консультации"
      tools={
        <Inline>
          <ButtonLink href={paths.questions} variant="secondary">
            Вопросы по услугам
            <Badge count={unreadInQuestions} label="Новых сообщений" />
          </ButtonLink>
          <PersonSwitcher />
        </Inline>
      }
      action={
        <ButtonLink href={paths.booking} icon={IconAdd}>
          Получить консультацию
        </ButtonLink>
      }
    >
      <UpcomingAppointment />
      <CreditNotice />
      <TaskList kind="consultation" />
    </Page>
  );
}
