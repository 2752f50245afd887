import { formatPrice, NBSP, serviceObstacle, type Service, type ServiceCard } from '@medcabinet/domain';
import { Button, ButtonLink, ChoiceCards, EmptyState, Form, IconPhone, StatusChip } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { useClient } from '../app/client-context.ts';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { cardsQuery, servicesQuery } from '../cards/queries.ts';
import { UsedUpNotice } from '../cards/UsedUpNotice.tsx';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { dialable } from '../support/PhoneLink.tsx';
import { BookingPage, type BookingProps } from './BookingPage.tsx';
import { CardChoice } from './CardChoice.tsx';
import { ServicesInstead } from './ServicesInstead.tsx';

const AVAILABILITY_CHIPS = {
  online: undefined,
  phoneOnly: <StatusChip>По телефону</StatusChip>,
  unavailable: <StatusChip>Недоступна</StatusChip>,
};

const serviceOption = ({ id, name, description, availability, price }: Service) => ({
  value: String(id),
  title: name,
  description,
  trailing: AVAILABILITY_CHIPS[availability] ?? (price && <StatusChip>{formatPrice(price)}</StatusChip>),
});

export function ServiceStep({ snapshot, send, card }: BookingProps & { card: ServiceCard }) {
  const client = useClient();
  const formId = useId();
  const { service, failure, followUp } = snapshot.context;
  const cards = useQuery(cardsQuery(client)).data ?? [card];
  const services = useQuery(servicesQuery(client, card.id));
  const { servicesPhone } = client.config.contacts;
  const problem = service ? serviceObstacle(service, servicesPhone) : 'Выберите услугу';
  const isLoadingSteps = snapshot.matches({ service: 'loadingSteps' });

  function chooseService(id: string) {
    const chosen = services.data?.find((each) => String(each.id) === id);
    if (chosen) send({ type: 'CHOOSE_SERVICE', service: chosen });
  }

  const footer = {
    summary: service && (
      <>
        {problem ?? `${service.name} по карте «${card.tariffName}»`}
        {service.availability === 'unavailable' && service.medicalAreaId !== undefined && (
          <ServicesInstead areaId={service.medicalAreaId} />
        )}
      </>
    ),
    action:
      service?.availability === 'phoneOnly' && servicesPhone ? (
        <ButtonLink href={dialable(servicesPhone)} icon={IconPhone}>
          Позвонить
        </ButtonLink>
      ) : (
        <Button type="submit" form={formId} isBlocked={problem !== undefined} isPending={isLoadingSteps}>
          Далее
        </Button>
      ),
  };

  return (
    <BookingPage
      snapshot={snapshot}
      send={send}
      title="Получить консультацию"
      subtitle={followUp && `По обращению №${NBSP}${followUp.taskId}`}
      footer={footer}
    >
      <FailureBanner failure={failure} />
      <Form
        id={formId}
        problems={{ service: problem }}
        isPending={isLoadingSteps}
        onSubmit={() => send({ type: 'NEXT' })}
      >
        <CardChoice cards={cards} value={card} onChange={(chosen) => send({ type: 'CHOOSE_CARD', card: chosen })} />
        <UsedUpNotice card={cards.find(({ id }) => id === card.id) ?? card} />
        <Loaded query={services} skeleton={<CardsSkeleton count={4} />}>
          {(list) =>
            list.length === 0 ? (
              <EmptyState drawing="card" title="По данной карте нет доступных услуг">
                Выберите другую карту или обратитесь в поддержку.
              </EmptyState>
            ) : (
              <ChoiceCards
                label="Услуга"
                name="service"
                options={list.map(serviceOption)}
                value={service ? String(service.id) : null}
                onChange={chooseService}
              />
            )
          }
        </Loaded>
      </Form>
    </BookingPage>
  );
}
