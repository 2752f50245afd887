import { failureMessages } from '@medcabinet/domain';
import type { RescheduleSnapshot } from '@medcabinet/flows';
import { Banner, ButtonLink, EmergencyNotice, IconConsultations, Page, Text } from '@medcabinet/ui';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { AddToCalendar } from '../booking/AddToCalendar.tsx';
import { PhoneLink } from '../support/PhoneLink.tsx';
import { AppointmentCard } from './AppointmentCard.tsx';

function useEnding(snapshot: RescheduleSnapshot) {
  const { appointment, slot, failure } = snapshot.context;
  const { supportPhone } = useClient().config.contacts;
  const support = supportPhone ? (
    <>
      в поддержку: <PhoneLink phone={supportPhone} />
    </>
  ) : (
    'в поддержку'
  );
  const oldTime = { Время: appointment.startsAt };

  if (snapshot.matches('moved')) {
    return {
      title: 'Консультация перенесена',
      banner: <Banner tone="good">Врач свяжется с вами в новое время. Переписка осталась в том же чате.</Banner>,
      times: { 'Прежнее время': appointment.startsAt, 'Новое время': slot?.startsAt },
      doctor: slot?.specialist,
    };
  }
  if (snapshot.matches('refused')) {
    return {
      title: 'Перенести не получится',
      banner: (
        <Banner tone="warning" title="Эту консультацию нельзя перенести в кабинете">
          {failure && failure.message !== failureMessages[failure.kind] && <Text>{failure.message}</Text>}
          Мы ничего не меняли. Если нужно другое время, обратитесь {support}.
        </Banner>
      ),
      times: oldTime,
    };
  }
  if (snapshot.matches('leftInDoubt')) {
    return {
      title: 'Перенос не подтверждён',
      banner: (
        <Banner tone="warning" title="Мы не знаем, какое время действует">
          Когда связь наладится, откройте консультацию и проверьте время или обратитесь {support}.
        </Banner>
      ),
      times: { 'Вы выбирали': slot?.startsAt, 'Прежнее время': appointment.startsAt },
    };
  }
  return {
    title: 'Время осталось прежним',
    banner: <Banner tone="neutral">Мы ничего не меняли в вашей записи.</Banner>,
    times: oldTime,
  };
}

/** However it has ended, the patient leaves knowing when she is expected. */
export function RescheduleEnd({ snapshot }: { snapshot: RescheduleSnapshot }) {
  const { appointment, slot } = snapshot.context;
  const { title, banner, times, doctor } = useEnding(snapshot);
  const href = paths.task(appointment.taskId);
  const action = (
    <ButtonLink href={href} icon={IconConsultations}>
      Вернуться в чат
    </ButtonLink>
  );
  return (
    <Page title={title} width="narrow" back={{ href, label: 'Консультация' }} footer={{ action }}>
      {banner}
      <AppointmentCard appointment={appointment} times={times} doctor={doctor} />
      {snapshot.matches('moved') && slot && <AddToCalendar taskId={appointment.taskId} slot={slot} />}
      <EmergencyNotice />
    </Page>
  );
}
