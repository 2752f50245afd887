import { Card, IconCheck, Inline, Link, StatusChip, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { GroupFailure } from './GroupFailure.tsx';
import { ownServicesQuery } from './queries.ts';
import { Section } from './Section.tsx';

export function OwnServices() {
  const { data, isError, refetch } = useQuery(ownServicesQuery(useClient()));
  if (!data) return isError && <GroupFailure what="ваши услуги" onRetry={refetch} />;
  const provided = data.filter(({ availability }) => availability !== 'unavailable');
  if (provided.length === 0) return null;
  return (
    <Section title="Уже доступно вам">
      <Card gap={3}>
        <Inline>
          {provided.map(({ id, name }) => (
            <StatusChip key={id} tone="good" icon={IconCheck}>
              {name}
            </StatusChip>
          ))}
        </Inline>
        <Text tone="muted">
          Сроки и остаток консультаций указаны в <Link href={paths.cards}>ваших картах</Link>.
        </Text>
      </Card>
    </Section>
  );
}
