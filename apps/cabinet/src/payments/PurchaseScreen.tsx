import { formatPrice } from '@medcabinet/domain';
import type { PurchaseEvent, PurchaseSnapshot } from '@medcabinet/flows';
import { Banner, Button, ButtonLink, Dialog, EmptyState, Loader, Stack } from '@medcabinet/ui';
import type { ReactNode } from 'react';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { paths } from '../app/paths.ts';
import { SupportLine } from '../support/SupportLine.tsx';
import { OrderSummary } from './OrderSummary.tsx';

interface PurchaseProps {
  snapshot: PurchaseSnapshot;
  send: (event: PurchaseEvent) => void;
}

function Notice({ snapshot }: Pick<PurchaseProps, 'snapshot'>) {
  const { quote, stalePrice, checkoutUrl, failure } = snapshot.context;
  if (snapshot.matches('leaving')) return <Banner tone="progress">Открываем страницу оплаты…</Banner>;
  if (snapshot.matches('looking')) return <Banner tone="progress">Проверяем, не появилась ли карта…</Banner>;
  if (snapshot.matches('unconfirmed')) {
    return (
      <Banner tone="warning" title="Не удалось узнать, прошла ли покупка">
        Проверьте связь и повторите проверку. Если деньги списаны, не платите повторно.
      </Banner>
    );
  }
  if (failure) {
    return (
      <Banner tone="danger" title="Покупка не оформлена">
        {failure.message}
      </Banner>
    );
  }
  if (checkoutUrl) {
    return (
      <Banner tone="warning" title="Оплата пока не поступила">
        Если деньги списаны, не платите повторно: карта появится в течение 5&nbsp;минут.
      </Banner>
    );
  }
  if (!quote || stalePrice === undefined) return null;
  return (
    <Banner tone="warning" title="Цена изменилась">
      Было {formatPrice(stalePrice)}, стало {formatPrice(quote.price)}. Мы ничего не списали.
    </Banner>
  );
}

function stageOf({ snapshot, send }: PurchaseProps): { body: ReactNode; actions?: ReactNode } {
  const { quote, failure } = snapshot.context;
  const retry = () => send({ type: 'RETRY' });

  if (snapshot.matches('refused')) {
    const canDropPromo = snapshot.can({ type: 'DROP_PROMO' });
    return {
      body: (
        <>
          <FailureBanner failure={failure} />
          <SupportLine />
        </>
      ),
      actions: (
        <>
          <Button variant={canDropPromo ? 'quiet' : 'primary'} onPress={retry}>
            Повторить
          </Button>
          {canDropPromo && <Button onPress={() => send({ type: 'DROP_PROMO' })}>Продолжить без промокода</Button>}
        </>
      ),
    };
  }
  if (snapshot.matches('quoting') || !quote) return { body: <Loader label="Уточняем цену" fill="section" /> };
  if (snapshot.matches('bought')) {
    return {
      body: (
        <div role="status">
          <EmptyState drawing="done" title="Тариф подключён" headingLevel={3}>
            Карта уже в личном кабинете, по ней можно записаться на консультацию.
          </EmptyState>
        </div>
      ),
      actions: <ButtonLink href={paths.cards}>Открыть карты</ButtonLink>,
    };
  }

  const payLabel = quote.price === 0 ? 'Подключить бесплатно' : `Оплатить ${formatPrice(quote.price)}`;
  const isUnconfirmed = snapshot.matches('unconfirmed');
  return {
    body: (
      <>
        <Notice snapshot={snapshot} />
        <OrderSummary quote={quote} />
      </>
    ),
    // One button throughout, so that the focus stays on it.
    actions: (
      <Button
        isPending={!isUnconfirmed && !snapshot.matches('confirming')}
        onPress={isUnconfirmed ? retry : () => send({ type: 'PAY' })}
      >
        {isUnconfirmed ? 'Проверить ещё раз' : payLabel}
      </Button>
    ),
  };
}

export function PurchaseScreen({ snapshot, send }: PurchaseProps) {
  const { body, actions } = stageOf({ snapshot, send });
  return (
    <Dialog
      isOpen={!snapshot.matches('closed')}
      title="Покупка тарифа"
      description={`«${snapshot.context.tariff.name}»`}
      actions={actions}
      onClose={() => send({ type: 'CLOSE' })}
    >
      <Stack>{body}</Stack>
    </Dialog>
  );
}
