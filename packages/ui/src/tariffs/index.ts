export { OfferBanner, type OfferBannerProps } from './OfferBanner/OfferBanner.tsx';
export { PromotionCard, type PromotionCardProps } from './PromotionCard/PromotionCard.tsx';
export { TariffCard, type TariffCardProps } from './TariffCard/TariffCard.tsx';
export { TariffComparison, type TariffComparisonProps } from './TariffComparison/TariffComparison.tsx';
export { PromoCodeField, type PromoCodeFieldProps } from './PromoCodeField/PromoCodeField.tsx';
