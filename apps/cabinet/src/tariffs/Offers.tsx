import { bannerTypeNames, formatPrice, repricedBanner, type Tariff } from '@medcabinet/domain';
import {
  Banner,
  ButtonLink,
  Carousel,
  Dialog,
  OfferBanner,
  Skeleton,
  SkeletonGroup,
  Stack,
  TariffCard,
  Text,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { useTariffsAddress } from './address.ts';
import { GroupFailure } from './GroupFailure.tsx';
import { bannersQuery, hasServiceQuery, samePromotionQuery } from './queries.ts';
import type { Shop } from './shop.ts';

/** Spares the patient a single consultation that a card of theirs already covers. */
function AlreadyCovered({ service }: { service: Tariff['services'][number] }) {
  const { data: isCovered } = useQuery(hasServiceQuery(useClient(), service.id));
  const book = (
    <ButtonLink href={paths.booking} variant="secondary" size="compact">
      Записаться
    </ButtonLink>
  );
  return isCovered && <Banner action={book}>{`Услуга «${service.name}» уже есть в вашей карте.`}</Banner>;
}

function SamePromotion({ tariffId, shop }: { tariffId: number; shop: Shop }) {
  const { data = [] } = useQuery(samePromotionQuery(useClient(), tariffId));
  const others = data
    .filter(({ id }) => id !== tariffId)
    .map(shop.priced)
    .map(({ name, price }) => `«${name}»${price === undefined ? '' : ` за ${formatPrice(price)}`}`);
  return others.length > 0 && <Text tone="muted">По этой же акции: {others.join(', ')}.</Text>;
}

function OfferDetails({ tariff, shop }: { tariff: Tariff; shop: Shop }) {
  const [service, ...otherServices] = tariff.services;
  return (
    <Stack>
      {tariff.consultations === 1 && service && otherServices.length === 0 && <AlreadyCovered service={service} />}
      <TariffCard {...shop.cardOf(tariff)} />
      {tariff.promotionId !== undefined && <SamePromotion tariffId={tariff.id} shop={shop} />}
    </Stack>
  );
}

export function Offers({ shop }: { shop: Shop }) {
  const { data: banners, isError, refetch } = useQuery(bannersQuery(useClient()));
  const { idOf, hrefTo, closeDialog } = useTariffsAddress();
  if (!banners) {
    if (isError) return <GroupFailure what="предложения" onRetry={refetch} />;
    return (
      <SkeletonGroup>
        <Skeleton shape="heading" width="short" />
        <Skeleton shape="block" />
      </SkeletonGroup>
    );
  }
  if (banners.length === 0) return null;

  const opened = banners.find(({ tariff }) => tariff.id === idOf('offer'));
  return (
    <>
      <Carousel title="Предложения">
        {banners.map(({ type, tariff }) => (
          <OfferBanner
            key={`${type} ${tariff.id}`}
            banner={repricedBanner({ type, tariff }, shop.priced(tariff))}
            href={hrefTo('offer', tariff.id)}
          />
        ))}
      </Carousel>
      {opened && (
        <Dialog isOpen title={bannerTypeNames[opened.type]} onClose={closeDialog}>
          <OfferDetails tariff={opened.tariff} shop={shop} />
        </Dialog>
      )}
    </>
  );
}
