import { ButtonLink, Card, EmergencyNotice, EmptyState, Heading, IconPhone, Page, Stack, Text } from '@medcabinet/ui';
import { useClient } from '../app/client-context.ts';
import { MobileAppOffer } from './MobileAppOffer.tsx';
import { dialable } from './PhoneLink.tsx';

function PhoneLine({ title, phone, children }: { title: string; phone: string; children: string }) {
  return (
    <Card>
      <Stack gap={1}>
        <Heading level={2} size="card">
          {title}
        </Heading>
        <Text tone="muted">{children}</Text>
      </Stack>
      <Stack align="start">
        <ButtonLink href={dialable(phone)} variant="secondary" icon={IconPhone}>
          {phone}
        </ButtonLink>
      </Stack>
    </Card>
  );
}

export function SupportScreen() {
  const { supportPhone, servicesPhone } = useClient().config.contacts;
  return (
    <Page title="Поддержка" width="narrow">
      {supportPhone && (
        <PhoneLine title="Круглосуточная линия" phone={supportPhone}>
          Поможем с записью, картой и входом в кабинет.
        </PhoneLine>
      )}
      {servicesPhone && (
        <PhoneLine title="Услуги по телефону" phone={servicesPhone}>
          Бесплатный номер для услуг, на которые нельзя записаться в кабинете.
        </PhoneLine>
      )}
      {!supportPhone && !servicesPhone && (
        <EmptyState drawing="chat" title="Телефон поддержки не указан">
          Обратитесь в организацию, которая выдала вам карту.
        </EmptyState>
      )}
      <MobileAppOffer />
      <EmergencyNotice />
    </Page>
  );
}
