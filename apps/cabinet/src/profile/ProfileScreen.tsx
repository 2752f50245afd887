import {
  Banner,
  Button,
  ButtonLink,
  IconAppearance,
  IconEdit,
  IconFamily,
  IconHealth,
  IconReminder,
  IconObserver,
  IconSecurity,
  Page,
  SectionLinks,
  Split,
  Stack,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { SignOutButton } from '../outbox/SignOutButton.tsx';
import { diaryPaths } from '../diary/diary-paths.ts';
import { useReminderSettings } from '../reminders/queries.ts';
import { remindersPath } from '../reminders/reminder-paths.ts';
import { PRIVACY_PATH } from '../privacy/privacy-path.ts';
import { hasPrivacyQuery } from '../privacy/queries.ts';
import { ChangeEmailDialog } from '../security/ChangeEmailDialog.tsx';
import { CreatePasswordDialog } from '../security/CreatePasswordDialog.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { changesOf } from './profile-edits.ts';
import { ContactsCard, PersonCard } from './ProfileDetails.tsx';
import { ProfileSkeleton } from './ProfileSkeleton.tsx';
import { profileQuery } from './queries.ts';
import { useProfileEdits } from './stored-edits.ts';

const SECTIONS = [
  { href: paths.family, icon: IconFamily, title: 'Семья', description: 'Дети и близкие' },
  { href: paths.security, icon: IconSecurity, title: 'Безопасность', description: 'Пароль и устройства' },
  { href: paths.appearance, icon: IconAppearance, title: 'Оформление', description: 'Тема и крупный текст' },
];

const REMINDERS = { href: remindersPath, icon: IconReminder, title: 'Уведомления', description: 'СМС и письма' };

const OBSERVERS = {
  href: diaryPaths.observers,
  icon: IconHealth,
  title: 'Доступ к дневнику',
  description: 'Кто видит ваше здоровье',
};

const privacyLink = (isSelfService: boolean) => ({
  href: PRIVACY_PATH,
  icon: IconObserver,
  title: 'Мои данные',
  description: isSelfService ? 'Согласия, архив и удаление' : 'Выгрузка и удаление — через поддержку',
});

export function ProfileScreen() {
  const client = useClient();
  const query = useQuery(profileQuery(client));
  const hasObservers = useQuery({ queryKey: ['hasObservers'], queryFn: () => client.supports('observers') }).data;
  const sections = useReminderSettings().data ? [...SECTIONS, REMINDERS] : SECTIONS;
  const hasPrivacy = useQuery(hasPrivacyQuery(client)).data;
  const links = [...sections, ...(hasObservers ? [OBSERVERS] : []), privacyLink(hasPrivacy !== false)];
  const [edits] = useProfileEdits();
  const [dialog, setDialog] = useState<'email' | 'password'>();
  const close = () => setDialog(undefined);
  const hasUnsavedEdits = query.data && Object.keys(changesOf(query.data, edits)).length > 0;

  const edit = (
    <ButtonLink href={paths.editProfile} icon={IconEdit}>
      Редактировать
    </ButtonLink>
  );
  const resume = (
    <ButtonLink href={paths.editProfile} variant="quiet" size="compact">
      Вернуться к правкам
    </ButtonLink>
  );
  const createPassword = (
    <Button variant="quiet" size="compact" onPress={() => setDialog('password')}>
      Создать пароль
    </Button>
  );
  const aside = (
    <Stack gap={4}>
      <SectionLinks label="Разделы профиля" links={links} />
      <SignOutButton accountId={query.data?.id} variant="secondary">
        Выйти из кабинета
      </SignOutButton>
    </Stack>
  );

  return (
    <Page title="Профиль" action={query.data && edit}>
      {hasUnsavedEdits && (
        <Banner tone="warning" action={resume}>
          Вы начали править профиль, но не сохранили изменения.
        </Banner>
      )}
      {query.data?.hasPassword === false && (
        <Banner title="У вас пока нет пароля" action={createPassword}>
          С ним вы войдёте в кабинет, даже если СМС не придёт.
        </Banner>
      )}
      <Split side="end" aside={aside}>
        <Stack gap={4}>
          <Loaded query={query} skeleton={<ProfileSkeleton />}>
            {(profile) => (
              <>
                <PersonCard profile={profile} />
                <ContactsCard profile={profile} onConfirmEmail={() => setDialog('email')} />
              </>
            )}
          </Loaded>
        </Stack>
      </Split>
      <ChangeEmailDialog isOpen={dialog === 'email'} onClose={close} />
      <CreatePasswordDialog isOpen={dialog === 'password'} onClose={close} />
    </Page>
  );
}
