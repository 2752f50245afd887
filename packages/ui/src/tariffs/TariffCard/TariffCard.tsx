import {
  formatConsultations,
  formatMembers,
  formatPercent,
  formatPrice,
  formatTerm,
  formatUnitPrice,
  givesNothingNow,
  percentSaved,
  tariffKindNames,
  type Tariff,
  type TariffHolding,
} from '@medcabinet/domain';
import { useId } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { StatusChip } from '../../display/StatusChip/StatusChip.tsx';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import {
  IconAppointment,
  IconCheck,
  IconClock,
  IconConsultations,
  IconFamily,
  IconProfile,
  IconPromo,
} from '../../foundations/Icon/glyphs.ts';
import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { PriceLine } from '../PriceLine.tsx';
import * as styles from './TariffCard.css.ts';

export interface TariffCardProps {
  tariff: Tariff;
  /** Given when the patient already has a card of this tariff. */
  holding?: TariffHolding;
  headingLevel?: 2 | 3 | 4;
  onBuy: () => void;
}

const BUY_LABELS = { none: 'Купить', active: 'Купить ещё', expiring: 'Продлить' };

function Fact({ glyph, children }: { glyph: Glyph; children: string }) {
  return (
    <li className={styles.fact}>
      <span className={styles.factIcon}>
        <Icon glyph={glyph} />
      </span>
      {children}
    </li>
  );
}

function Cost({ tariff }: { tariff: Tariff }) {
  const { price, previousPrice, oneTimePrice, promoCode, promotionId } = tariff;
  const saved = percentSaved(price, previousPrice);
  const unitPrice = formatUnitPrice(tariff);
  const cause = promoCode ? ' по промокоду' : promotionId ? ' по акции' : '';
  return (
    <Stack gap={1} align="start">
      <PriceLine tariff={tariff} />
      {saved && <StatusChip tone="accent" icon={IconPromo}>{`Скидка ${formatPercent(saved)}${cause}`}</StatusChip>}
      {unitPrice && <Text>{unitPrice} за консультацию</Text>}
      {oneTimePrice !== undefined && oneTimePrice !== price && (
        <Text size="small" tone="muted">
          Разовая консультация: {formatPrice(oneTimePrice)}
        </Text>
      )}
    </Stack>
  );
}

function serviceLine({ name, isSuspended, price }: Tariff['services'][number]): string {
  if (isSuspended) return `${name} — услуга сейчас недоступна`;
  return price ? `${name} — за отдельную плату, ${formatPrice(price)}` : name;
}

/** One tariff on sale. Every card gives the same facts in the same order. */
export function TariffCard({ tariff, holding, headingLevel = 3, onBuy }: TariffCardProps) {
  const { name, kind, description, consultations, durationDays, maxMembers } = tariff;
  const nameId = useId();
  const caption = [kind && tariffKindNames[kind], tariff.isSingleUse && 'Разовый'].filter(Boolean).join(' · ');
  const buyLabel = BUY_LABELS[holding?.state ?? 'none'];
  const isExpiring = holding?.state === 'expiring';

  return (
    <article className={styles.card} aria-labelledby={nameId}>
      <Stack gap={1}>
        <Heading id={nameId} level={headingLevel} size="section">
          {name}
        </Heading>
        {caption && (
          <Text size="small" tone="accent" weight="strong">
            {caption}
          </Text>
        )}
        {description && (
          <Text tone="muted" multiline>
            {description}
          </Text>
        )}
      </Stack>
      <Cost tariff={tariff} />
      <ul className={`${styles.facts} ${styles.ruled}`} aria-label="Условия">
        {consultations !== undefined && <Fact glyph={IconConsultations}>{formatConsultations(consultations)}</Fact>}
        {durationDays !== undefined && <Fact glyph={IconAppointment}>{`Действует ${formatTerm(durationDays)}`}</Fact>}
        {maxMembers !== undefined && (
          <Fact glyph={maxMembers > 0 ? IconFamily : IconProfile}>{formatMembers(maxMembers)}</Fact>
        )}
      </ul>
      <ul className={`${styles.facts} ${styles.ruled}`} aria-label="Что входит">
        {tariff.services.map((service) => (
          <Fact key={service.id} glyph={service.isSuspended ? IconClock : IconCheck}>
            {serviceLine(service)}
          </Fact>
        ))}
        {tariff.hasHealth && <Fact glyph={IconCheck}>Раздел «Здоровье»</Fact>}
        {tariff.hasLegalCloud && <Fact glyph={IconCheck}>Раздел «Правовая помощь»</Fact>}
      </ul>
      <div className={styles.foot}>
        {holding && (
          <Inline>
            <StatusChip tone={isExpiring ? 'warning' : 'good'} icon={isExpiring ? IconClock : IconCheck}>
              {holding.text}
            </StatusChip>
          </Inline>
        )}
        {givesNothingNow(tariff) ? (
          <Text tone="warning">Услуги тарифа сейчас не оказываются, поэтому купить его нельзя.</Text>
        ) : (
          <Button
            variant={holding?.state === 'active' ? 'secondary' : 'primary'}
            fullWidth
            aria-label={`${buyLabel}: ${name}`}
            onPress={onBuy}
          >
            {buyLabel}
          </Button>
        )}
      </div>
    </article>
  );
}
