import { formatPrice } from '@medcabinet/domain';
import type { PurchaseQuote } from '@medcabinet/flows';
import { Banner, Divider, Inline, Stack, Text, type TextProps } from '@medcabinet/ui';

function Line({ label, value, ...look }: { label: string; value: string } & Omit<TextProps, 'children'>) {
  return (
    <Inline align="start" justify="between">
      <Text {...look}>{label}</Text>
      <Text {...look} numeric>
        {value}
      </Text>
    </Inline>
  );
}

export function OrderSummary({ quote }: { quote: PurchaseQuote }) {
  const { price, fullPrice, promotionName, isTest } = quote;
  return (
    <>
      <Stack gap={2}>
        {fullPrice > price && (
          <>
            <Line label="Стоимость" value={formatPrice(fullPrice)} tone="muted" />
            <Line label={promotionName ?? 'Скидка'} value={`−${formatPrice(fullPrice - price)}`} tone="good" />
            <Divider />
          </>
        )}
        <Line label="К оплате" value={formatPrice(price)} size="lead" weight="bold" />
      </Stack>
      {price > 0 && (
        <>
          <Text size="small" tone="muted">
            Откроется страница оплаты. Карта появится в личном кабинете в течение 5&nbsp;минут после платежа.
          </Text>
          {isTest && (
            <Banner tone="neutral" title="Тестовая оплата">
              Это демоверсия: деньги не списываются, банковская карта не нужна.
            </Banner>
          )}
        </>
      )}
    </>
  );
}
