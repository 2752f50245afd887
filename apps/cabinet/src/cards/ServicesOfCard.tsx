import {
  cardValidity,
  isCardUsable,
  formatPrice,
  serviceObstacle,
  type Service,
  type ServiceCard,
} from '@medcabinet/domain';
import {
  ButtonLink,
  CardServices,
  Heading,
  Inline,
  Skeleton,
  SkeletonGroup,
  Stack,
  Text,
  useNow,
  useTimeZone,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { dialable } from '../support/PhoneLink.tsx';
import { servicesQuery } from './queries.ts';

const KEPT = 'Прошлые консультации и ваши записи остаются в кабинете.';

function NoServices({ reason, needsSupport }: { reason: string; needsSupport?: boolean }) {
  return (
    <Stack gap={3} align="start">
      <Stack gap={1}>
        <Heading level={3}>Нет доступных услуг</Heading>
        <Text tone="muted">{reason}</Text>
      </Stack>
      <Inline gap={2}>
        <ButtonLink href={paths.tariffs} variant="secondary" size="compact">
          Выбрать тариф
        </ButtonLink>
        {needsSupport && (
          <ButtonLink href={paths.support} variant="quiet" size="compact">
            Связаться с поддержкой
          </ButtonLink>
        )}
      </Inline>
    </Stack>
  );
}

const skeleton = (
  <SkeletonGroup>
    <Stack>
      <Skeleton shape="heading" width="short" />
      <Skeleton shape="control" />
      <Skeleton shape="control" />
      <Skeleton shape="control" />
    </Stack>
  </SkeletonGroup>
);

const priceNotice = ({ price }: Service) => (price ? `Оплачивается отдельно: ${formatPrice(price)}` : undefined);

function CoveredServices({ card }: { card: ServiceCard }) {
  const client = useClient();
  const { ids, contacts } = client.config;
  const isListed = ({ groupId }: Service) => groupId === undefined || !ids.hiddenServiceGroups.includes(groupId);
  const phoneHref = contacts.servicesPhone ? dialable(contacts.servicesPhone) : paths.support;
  const toRow = (service: Service) => ({
    ...service,
    notice: serviceObstacle(service, contacts.servicesPhone) ?? priceNotice(service),
    href: service.availability === 'online' ? paths.bookingOfService(card.id, service.id) : phoneHref,
  });
  return (
    <Loaded query={useQuery(servicesQuery(client, card.id))} skeleton={skeleton}>
      {(services) =>
        services.some(isListed) ? (
          <CardServices services={services.filter(isListed).map(toRow)} />
        ) : (
          <NoServices reason="По этой карте сейчас нет услуг. Подходящие можно найти в тарифах." />
        )
      }
    </Loaded>
  );
}

export function ServicesOfCard({ card }: { card: ServiceCard }) {
  const now = useNow();
  const { state } = cardValidity(card, now, useTimeZone());
  if (isCardUsable(card, now)) return <CoveredServices card={card} />;
  if (state === 'expired') return <NoServices reason={`Срок действия карты истёк. ${KEPT}`} />;
  const cause = state === 'blocked' ? 'Карта заблокирована' : 'Карта сейчас не действует';
  return <NoServices reason={`${cause}: причину подскажет поддержка. ${KEPT}`} needsSupport />;
}
