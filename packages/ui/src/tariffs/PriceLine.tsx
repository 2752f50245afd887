import { formatPrice, type Tariff } from '@medcabinet/domain';
import { VisuallyHidden } from '../display/VisuallyHidden/VisuallyHidden.tsx';
import { Text } from '../foundations/Text/Text.tsx';
import * as styles from './price.css.ts';

export function PriceLine({ tariff: { price, previousPrice } }: { tariff: Tariff }) {
  if (price === undefined) return <Text tone="muted">Цену покажем перед оплатой</Text>;
  return (
    <p className={styles.prices}>
      <span className={styles.price}>{formatPrice(price)}</span>
      {previousPrice !== undefined && previousPrice > price && (
        <span className={styles.previous}>
          {/* A screen reader does not say that text is struck out. */}
          <VisuallyHidden> вместо </VisuallyHidden>
          <s>{formatPrice(previousPrice)}</s>
        </span>
      )}
    </p>
  );
}
