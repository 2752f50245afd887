import { formatPrice } from '@medcabinet/domain';
import type { PurchaseEvent, PurchaseSnapshot } from '@medcabinet/flows';
import { Banner, Button, ButtonLink, Dialog, EmptyState, Loader, Stack } from '@medcabinet/ui';
import type { ReactNode } from 'react';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { paths } from '../app/paths.ts';
import { SupportLine } from '../support/SupportLine.tsx';
import { OrderSummary } from './OrderSummary.tsx';
import { RenewalNotice } from './RenewalNotice.tsx';

interface PurchaseProps {
  snapshot: PurchaseSnapshot;
  send: (event: PurchaseEvent) => void;
  /** The names of the tariff's services that are switched off. */
  suspended?: string[];
  /** The page's own notice of a slow or lost connection is hidden behind the dialog. */
  connection?: ReactNode;
}

function Notice({ snapshot }: Pick<PurchaseProps, 'snapshot'>) {
  const { quote, stalePrice, checkoutUrl, failure } = snapshot.context;
  if (snapshot.matches('leaving')) return <Banner tone="progress">Открываем страницу оплаты…</Banner>;
  if (snapshot.matches('looking')) return <Banner tone="progress">Проверяем, не появилась ли карта…</Banner>;
  if (snapshot.matches('unconfirmed')) {
    return checkoutUrl ? (
      <Banner tone="warning" title="Не удалось узнать, прошла ли покупка">
        Проверьте связь и повторите проверку. Если деньги списаны, не платите повторно.
      </Banner>
    ) : (
      <Banner tone="warning" title="Не удалось узнать, принят ли заказ">
        Страница оплаты не открылась. Проверьте связь и повторите проверку.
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
  if (!quote || stalePrice === undefined || stalePrice === quote.price) return null;
  return (
    <Banner tone="warning" title="Цена изменилась">
      Было {formatPrice(stalePrice)}, стало {formatPrice(quote.price)}. Мы ничего не списали.
    </Banner>
  );
}

function stageOf({ snapshot, send, suspended = [] }: PurchaseProps): { body: ReactNode; actions?: ReactNode } {
  const { quote, failure, hasNewCard } = snapshot.context;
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
      actions: !snapshot.can({ type: 'RETRY' }) ? (
        <Button onPress={() => send({ type: 'CLOSE' })}>Выбрать другой тариф</Button>
      ) : (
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
        <RenewalNotice quote={quote} isNews={hasNewCard} />
        {suspended.length > 0 && (
          <Banner tone="warning" title={suspended.length > 1 ? 'Сейчас недоступны услуги' : 'Сейчас недоступна услуга'}>
            {suspended.join(', ')}. Записаться можно будет, когда приём возобновится.
          </Banner>
        )}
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

export function PurchaseScreen(props: PurchaseProps) {
  const { snapshot, send, connection } = props;
  const { body, actions } = stageOf(props);
  return (
    <Dialog
      isOpen={!snapshot.matches('closed')}
      title="Покупка тарифа"
      description={`«${snapshot.context.tariff.name}»`}
      actions={actions}
      onClose={() => send({ type: 'CLOSE' })}
    >
      <Stack>
        {connection}
        {body}
      </Stack>
    </Dialog>
  );
}
