import { DAILY_NOTICES, formatPhone, REMINDER_TOPICS, type Profile } from '@medcabinet/domain';
import { Banner, Button, EmptyState, Page, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { profileQuery } from '../profile/queries.ts';
import { ChangeEmailDialog } from '../security/ChangeEmailDialog.tsx';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { useReminderSettings } from './queries.ts';
import { QuietHoursCard, ZoneCard } from './TimeCards.tsx';
import { TopicCard } from './TopicCard.tsx';

function Recipients({ profile, onConfirmEmail }: { profile: Profile; onConfirmEmail: () => void }) {
  const { phone, email, isEmailConfirmed } = profile;
  const confirm = (
    <Button variant="quiet" size="compact" onPress={onConfirmEmail}>
      {email ? 'Подтвердить почту' : 'Добавить почту'}
    </Button>
  );
  return (
    <>
      <Text>
        СМС приходят на {formatPhone(phone)}
        {isEmailConfirmed && `, письма — на ${email}`}. В них нет имён, диагнозов и названий лекарств.
      </Text>
      {!isEmailConfirmed && (
        <Banner title="Письма пока недоступны" action={confirm}>
          {email ? `Подтвердите адрес ${email} кодом из письма.` : 'Добавьте почту и подтвердите её кодом из письма.'}
        </Banner>
      )}
    </>
  );
}

export function RemindersScreen() {
  const client = useClient();
  const profileRead = useQuery(profileQuery(client));
  const settingsRead = useReminderSettings();
  const [isConfirming, setConfirming] = useState(false);
  const skeleton = <CardsSkeleton count={3} />;

  const choicesOf = (profile: Profile) => (
    <Loaded query={settingsRead} skeleton={skeleton} failureTitle="Не удалось загрузить настройки">
      {(stored) =>
        stored ? (
          <>
            <Recipients profile={profile} onConfirmEmail={() => setConfirming(true)} />
            {REMINDER_TOPICS.map((topic) => (
              <TopicCard key={topic} topic={topic} stored={stored} canMail={profile.isEmailConfirmed} />
            ))}
            <QuietHoursCard stored={stored} />
            <ZoneCard stored={stored} />
            <Text size="small" tone="muted">
              В день приходит не больше {DAILY_NOTICES.all} сообщений, из них о лекарствах — не больше{' '}
              {DAILY_NOTICES.doses}. Сообщение может не дойти, поэтому для важных лекарств заведите и будильник. Коды
              входа и сообщения о безопасности приходят всегда.
            </Text>
          </>
        ) : (
          <EmptyState drawing="calendar" title="Здесь уведомления не настраиваются">
            Записи, ответы и результаты видны в самом кабинете.
          </EmptyState>
        )
      }
    </Loaded>
  );

  return (
    <Page title="Уведомления" width="narrow" back={{ href: paths.profile, label: 'Профиль' }}>
      <Loaded query={profileRead} skeleton={skeleton}>
        {choicesOf}
      </Loaded>
      <ChangeEmailDialog isOpen={isConfirming} onClose={() => setConfirming(false)} />
    </Page>
  );
}
