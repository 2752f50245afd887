import { bannerClaim, bannerTypeNames, formatPrice, type BannerType, type TariffBanner } from '@medcabinet/domain';
import { Link } from 'react-aria-components';
import { IconDoctor, IconForward, IconGift, IconPayment, IconTariff } from '../../foundations/Icon/glyphs.ts';
import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import * as styles from './OfferBanner.css.ts';

export interface OfferBannerProps {
  banner: TariffBanner;
  /** Where the tariff can be read in full and bought. */
  href: string;
}

const EMBLEMS: Record<BannerType, Glyph> = {
  specialOffer: IconGift,
  profitablePurchase: IconPayment,
  singleConsultation: IconDoctor,
  profitableTerms: IconTariff,
};

/** Advertises one tariff. Its headline is worked out from the prices; with no saving it is the tariff's name. */
export function OfferBanner({ banner, href }: OfferBannerProps) {
  const { type, tariff } = banner;
  const Emblem = EMBLEMS[type];
  const claim = bannerClaim(banner);
  const details = [claim && `«${tariff.name}»`, tariff.price !== undefined && `за ${formatPrice(tariff.price)}`];
  return (
    <Link className={styles.fill[type === 'specialOffer' ? 'solid' : 'soft']} href={href}>
      <Emblem className={styles.emblem} strokeWidth={1.25} aria-hidden />
      <span className={styles.type}>{bannerTypeNames[type]}</span>
      <span className={styles.headline}>{claim ?? tariff.name}</span>
      <span>{details.filter(Boolean).join(' ')}</span>
      <span className={styles.more}>
        Подробнее
        <Icon glyph={IconForward} size="small" />
      </span>
    </Link>
  );
}
