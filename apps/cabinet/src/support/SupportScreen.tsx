import {
  ButtonLink,
  Card,
  EmergencyNotice,
  Grid,
  Heading,
  IconAdd,
  IconPhone,
  Page,
  Stack,
  Text,
} from '@medcabinet/ui';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { TaskList } from '../tasks/TaskList.tsx';
import { AboutSupport } from './AboutSupport.tsx';
import { MobileAppOffer } from './MobileAppOffer.tsx';
import { dialable } from './PhoneLink.tsx';

function PhoneLine({ title, phone, children }: { title: string; phone: string; children: string }) {
  return (
    <Card>
      <Stack gap={1} grow>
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
    <Page
      title="Поддержка"
      tools={<AboutSupport />}
      action={
        <ButtonLink href={paths.createAppeal} icon={IconAdd}>
          Новое обращение
        </ButtonLink>
      }
    >
      <TaskList kind="support" />
      {(supportPhone || servicesPhone) && (
        <Grid column="wide">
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
        </Grid>
      )}
      <MobileAppOffer />
      <EmergencyNotice />
    </Page>
  );
}
