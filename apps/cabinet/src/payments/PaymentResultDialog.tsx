import type { PaymentVerdict } from '@medcabinet/domain';
import { Banner, Button, ButtonLink, Dialog, EmptyState, Loader, Stack, Text } from '@medcabinet/ui';
import type { ReactNode } from 'react';
import { paths } from '../app/paths.ts';
import { SupportLine } from '../support/SupportLine.tsx';

interface ResultProps {
  verdict: PaymentVerdict;
  paymentId?: number;
  /** Where a payment that is still open can be finished. */
  checkoutUrl?: string;
  isChecking?: boolean;
  /** Absent when asking again could change nothing. */
  onCheck?: () => void;
  onClose: () => void;
}

function contentOf(props: ResultProps): { title: string; body: ReactNode; actions?: ReactNode } {
  const { verdict, paymentId, checkoutUrl, isChecking, onCheck } = props;
  const support = (
    <Stack gap={1}>
      {paymentId && (
        <Text size="small" tone="muted">
          Номер платежа: {paymentId}
        </Text>
      )}
      <SupportLine />
    </Stack>
  );

  switch (verdict) {
    case 'waiting':
      return {
        title: 'Проверяем оплату',
        body: (
          <>
            <Loader label="Ждём подтверждения платежа" fill="line" />
            <Text>
              Если вы заплатили, карта появится в личном кабинете в течение 5&nbsp;минут. Платить повторно не нужно, а
              это окно можно закрыть.
            </Text>
          </>
        ),
        actions: checkoutUrl && (
          <Button variant="secondary" onPress={() => location.assign(checkoutUrl)}>
            Вернуться к оплате
          </Button>
        ),
      };
    case 'paid':
      return {
        title: 'Оплата прошла',
        body: (
          <EmptyState drawing="done" title="Спасибо за покупку!" headingLevel={3}>
            Карта уже в личном кабинете, по ней можно записаться на консультацию.
          </EmptyState>
        ),
        actions: <ButtonLink href={paths.tasks}>Перейти к консультациям</ButtonLink>,
      };
    case 'failed':
      return {
        title: 'Оплата не прошла',
        body: (
          <>
            <Text>Возможно, это временный сбой. Попробуйте ещё раз.</Text>
            <Banner tone="warning" title="Если деньги списаны, не платите повторно">
              Подождите 5&nbsp;минут. Если карта не появится, обратитесь в поддержку.
            </Banner>
            {support}
          </>
        ),
        actions: <ButtonLink href={paths.tariffs}>Перейти к тарифам</ButtonLink>,
      };
    case 'unconfirmed':
      return {
        title: 'Оплата не подтверждена',
        body: (
          <>
            <Banner tone="warning" title="Если деньги списаны, не платите повторно">
              Загляните в раздел «Карты». Если новой карты там нет, обратитесь в поддержку: мы найдём платёж.
            </Banner>
            {support}
          </>
        ),
        actions: (
          <>
            {onCheck && (
              <Button variant="quiet" isPending={isChecking} onPress={onCheck}>
                Проверить
              </Button>
            )}
            <ButtonLink href={paths.support}>Связаться с поддержкой</ButtonLink>
          </>
        ),
      };
  }
}

export function PaymentResultDialog(props: ResultProps) {
  const { title, body, actions } = contentOf(props);
  return (
    // Keyed, so that a screen reader hears each verdict as it comes.
    <Dialog key={props.verdict} isOpen title={title} actions={actions} onClose={props.onClose}>
      <Stack>{body}</Stack>
    </Dialog>
  );
}
