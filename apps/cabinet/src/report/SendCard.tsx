import { formatAppointment, NBSP, taskKindNames, type ReportChat } from '@medcabinet/domain';
import {
  Banner,
  Button,
  ButtonLink,
  Card,
  Heading,
  Link,
  RadioGroup,
  Skeleton,
  SkeletonGroup,
  Text,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { useDiary } from '../diary/diary-context.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { pathOfTask } from '../tasks/task-path.ts';
import { chatsQuery } from './queries.ts';
import type { ReportPlan } from './report-plan.ts';
import { useSendReport } from './send-once.ts';
import { SendingProblem } from './SendingProblem.tsx';

function toOption({ id, kind, serviceName, specialistName, startsAt }: ReportChat, timeZone: string) {
  const details = [`${taskKindNames[kind]} №${NBSP}${id}`, startsAt && formatAppointment(startsAt, timeZone)];
  return {
    value: String(id),
    label: [serviceName, specialistName].filter(Boolean).join(', '),
    description: details.filter(Boolean).join(' · '),
  };
}

function ChatChoice({ chats, plan }: { chats: ReportChat[]; plan: ReportPlan }) {
  const { accountId, today, timeZone } = useDiary();
  const { sending, send } = useSendReport(accountId, today);
  const [chosenId, choose] = useState<string | null>(null);
  const [isPressed, setPressed] = useState(false);
  // A chat that the patient chose and that has closed since is never replaced by another unasked.
  const chat = chosenId === null && chats.length === 1 ? chats[0] : chats.find(({ id }) => String(id) === chosenId);
  const wanted = chat && { request: plan.request, chatId: chat.id };
  const isSent = sending.isSuccess && JSON.stringify(sending.variables) === JSON.stringify(wanted);
  const obstacle = plan.obstacle ?? (chat ? undefined : 'Выберите, куда отправить отчёт.');
  const problem = sending.isError && <SendingProblem error={sending.error} />;

  function press() {
    setPressed(true);
    if (obstacle || !wanted || isSent) return;
    choose(String(wanted.chatId));
    send(wanted);
  }

  if (chats.length === 0) {
    return (
      <>
        {problem}
        <Text tone="muted">
          У этого пациента нет открытых консультаций. Запишитесь к врачу, и отчёт можно будет отправить в чат.
        </Text>
        <ButtonLink href={paths.booking}>Записаться к врачу</ButtonLink>
      </>
    );
  }
  return (
    <>
      <RadioGroup
        label="Куда отправить"
        options={chats.map((each) => toOption(each, timeZone))}
        value={chat ? String(chat.id) : null}
        onChange={choose}
      />
      <Button isPending={sending.isPending} isBlocked={obstacle !== undefined || isSent} onPress={press}>
        Отправить отчёт
      </Button>
      {isPressed && obstacle && !problem && <Banner tone="warning">{obstacle}</Banner>}
      {problem}
      {isSent && chat && (
        <Banner tone="good" title="Отчёт отправлен">
          <Link href={pathOfTask(chat)}>Перейти в чат</Link>
        </Banner>
      )}
    </>
  );
}

const skeleton = (
  <SkeletonGroup>
    <Skeleton width="long" />
  </SkeletonGroup>
);

export function SendCard({ plan }: { plan: ReportPlan }) {
  const chats = useQuery(chatsQuery(useClient(), plan.request.personId));
  return (
    <Card as="section" aria-label="Отправить врачу">
      <Heading level={2} size="card">
        Отправить врачу
      </Heading>
      <Loaded query={chats} skeleton={skeleton} failureTitle="Не удалось загрузить консультации">
        {(loaded) => <ChatChoice chats={loaded} plan={plan} />}
      </Loaded>
    </Card>
  );
}
