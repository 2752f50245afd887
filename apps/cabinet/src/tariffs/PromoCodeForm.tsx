import {
  formatCount,
  formatDiscount,
  formatPrice,
  isInconclusive,
  type AppliedPromoCode,
  type Failure,
} from '@medcabinet/domain';
import { Banner, Button, PromoCodeField, Text } from '@medcabinet/ui';
import type { PromoCode } from './promo-code.ts';

function wordRefusal({ fields = {}, message, retryAfterSeconds }: Failure): string {
  if (!retryAfterSeconds) return Object.values(fields)[0] ?? message;
  const wait = formatCount(Math.ceil(retryAfterSeconds / 60), ['минуту', 'минуты', 'минут']);
  return `Слишком много попыток. Попробуйте через ${wait}.`;
}

function Applied({ applied: { code, discount, tariffs } }: { applied: AppliedPromoCode }) {
  return (
    <Banner tone="good" title={`Промокод ${code} применён${discount ? `: скидка ${formatDiscount(discount)}` : ''}`}>
      {tariffs.map(({ id, name, price }) => (
        <Text key={id}>
          «{name}»{price !== undefined && ` — ${formatPrice(price)}`}
        </Text>
      ))}
    </Banner>
  );
}

function Lapsed({ promoCode, failure }: { promoCode: PromoCode; failure: Failure }) {
  const retry = isInconclusive(failure) && (
    <Button variant="secondary" size="compact" onPress={promoCode.recheck}>
      Проверить ещё раз
    </Button>
  );
  return (
    <Banner tone="warning" title={`Цены показаны без промокода ${promoCode.kept}`} action={retry}>
      {wordRefusal(failure)}
    </Banner>
  );
}

export function PromoCodeForm({ promoCode }: { promoCode: PromoCode }) {
  const { typed, kept, applied, refusal, checkFailure } = promoCode;
  return (
    <PromoCodeField
      value={typed}
      onChange={promoCode.type}
      onApply={promoCode.apply}
      onRemove={kept ? promoCode.remove : undefined}
      isPending={promoCode.isPending}
      error={refusal && wordRefusal(refusal)}
    >
      {applied ? (
        <Applied applied={applied} />
      ) : (
        checkFailure && <Lapsed promoCode={promoCode} failure={checkFailure} />
      )}
    </PromoCodeField>
  );
}
