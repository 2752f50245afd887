import { defaultCard, type Profile } from '@medcabinet/domain';
import { Button, Dialog, IconPassword, Stack, Text, useNow, WelcomeNote } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { cardsQuery } from '../cards/queries.ts';
import type { Occasion } from './welcome-state.ts';

interface WelcomeDialogProps {
  occasion: Occasion;
  profile: Pick<Profile, 'firstName' | 'hasPassword'>;
}

export function WelcomeDialog({ occasion, profile }: WelcomeDialogProps) {
  const navigate = useNavigate();
  const now = useNow();
  const cards = useQuery(cardsQuery(useClient())).data;
  // Until the cards are known, booking is the safe guess: it picks the default card, and explains when there is none.
  const hasNoCard = cards !== undefined && !defaultCard(cards, now);
  const greeting = profile.firstName ? `Добро пожаловать, ${profile.firstName}!` : 'Добро пожаловать!';

  // The welcome lives in this history entry, so it is wiped first: «Назад» must not bring it back.
  const close = () => void navigate(paths.tasks, { replace: true });
  function leaveFor(path: string, state?: object) {
    close();
    void navigate(path, { state });
  }

  return (
    <Dialog
      isOpen
      onClose={close}
      title={occasion === 'registration' ? 'Поздравляем с успешной регистрацией!' : greeting}
      actions={
        <>
          <Button variant="secondary" onPress={() => leaveFor(paths.cards, { showAddCard: true })} fullWidth>
            Добавить сертификат
          </Button>
          <Button onPress={() => leaveFor(hasNoCard ? paths.cards : paths.booking)} fullWidth>
            Получить консультацию
          </Button>
        </>
      }
    >
      {hasNoCard || (!cards && occasion === 'registration') ? (
        <WelcomeNote drawing="card">
          Для записи к врачу нужна карта. Добавьте свой сертификат или выберите тариф.
        </WelcomeNote>
      ) : (
        <WelcomeNote drawing="chat">Запишитесь к врачу или добавьте новый сертификат.</WelcomeNote>
      )}
      {!profile.hasPassword && (
        <Stack gap={1}>
          <Text size="small" tone="muted" align="center">
            С паролем вы войдёте, даже если СМС не придёт.
          </Text>
          <Button variant="quiet" size="compact" icon={IconPassword} onPress={() => leaveFor(paths.security)}>
            Добавить пароль
          </Button>
        </Stack>
      )}
    </Dialog>
  );
}
