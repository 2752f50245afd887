import { deleteAccount, loadDeletionOutlook, requestDeletionCode } from '@medcabinet/api';
import type { Profile } from '@medcabinet/domain';
import { createAccountDeletionMachine } from '@medcabinet/flows';
import { Button, IconDelete, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useActorRef, useSelector } from '@xstate/react';
import { useState } from 'react';
import { useClient } from '../../app/client-context.ts';
import { codeServices } from '../../codes/code-services.ts';
import { ProfileSection } from '../../profile/ProfileSection.tsx';
import { profileQuery } from '../../profile/queries.ts';
import { useBackClosesDialog } from '../../shell/back-closes-dialog.ts';
import { Loaded } from '../../shell/Loaded.tsx';
import { RowsSkeleton } from '../RowsSkeleton.tsx';
import { DeletionScreen } from './DeletionScreen.tsx';

function Deletion({ profile: { phone, hasPassword }, onClose }: { profile: Profile; onClose: () => void }) {
  const client = useClient();
  const [machine] = useState(() =>
    createAccountDeletionMachine({
      ...codeServices(client, (_, captchaToken) => requestDeletionCode(client, phone, captchaToken)),
      loadOutlook: async () => ({ phone, hasPassword, outlook: await loadDeletionOutlook(client) }),
      deleteByPassword: (password) => deleteAccount(client, phone, { password }),
      confirmCode: (_, code) => deleteAccount(client, phone, { code }).then(() => ''),
    }),
  );
  const actor = useActorRef(machine, {}, (next) => next.matches('closed') && onClose());
  return <DeletionScreen snapshot={useSelector(actor, (snapshot) => snapshot)} send={(event) => actor.send(event)} />;
}

export function DeletionCard() {
  const query = useQuery(profileQuery(useClient()));
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  useBackClosesDialog('deletion', isOpen, close);

  return (
    <ProfileSection title="Удаление аккаунта">
      <Text tone="muted">
        Данные о здоровье, переписка и файлы удалятся навсегда. Сначала мы покажем, что именно пропадёт, и попросим
        подтверждение.
      </Text>
      <Loaded query={query} skeleton={<RowsSkeleton />}>
        {(profile) => (
          <>
            <Button variant="secondary" icon={IconDelete} onPress={() => setOpen(true)}>
              Удалить аккаунт
            </Button>
            {isOpen && <Deletion profile={profile} onClose={close} />}
          </>
        )}
      </Loaded>
    </ProfileSection>
  );
}
