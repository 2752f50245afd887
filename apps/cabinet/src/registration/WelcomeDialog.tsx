import { defaultCard, type Profile } from '@medcabinet/domain';
import { Button, Dialog, IconPassword, Inline, Stack, Text, useNow } from '@medcabinet/ui';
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
      description={
        occasion === 'registration' || hasNoCard
          ? 'Для записи к врачу нужна карта. Если у вас есть сертификат, добавьте его. Если нет, выберите тариф.'
          : 'Запишитесь к врачу или добавьте новый сертификат.'
      }
      actions={
        <>
          <Button variant="secondary" onPress={() => leaveFor(paths.cards, { showAddCard: true })}>
            Добавить сертификат
          </Button>
          <Button onPress={() => leaveFor(hasNoCard ? paths.cards : paths.booking)}>Получить консультацию</Button>
        </>
      }
    >
      {!profile.hasPassword && (
        <Stack gap={1}>
          <Text size="small" tone="muted">
            Сейчас вы входите по коду из СМС. С паролем можно будет войти, даже если СМС не приходит.
          </Text>
          <Inline>
            <Button variant="quiet" size="compact" icon={IconPassword} onPress={() => leaveFor(paths.security)}>
              Добавить пароль
            </Button>
          </Inline>
        </Stack>
      )}
    </Dialog>
  );
}
