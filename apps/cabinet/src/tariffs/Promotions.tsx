import { Grid, PromotionCard } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { useTariffsAddress } from './address.ts';
import { GroupFailure } from './GroupFailure.tsx';
import { promotionsQuery } from './queries.ts';
import { Section } from './Section.tsx';

export function Promotions() {
  const { data: promotions, isError, refetch } = useQuery(promotionsQuery(useClient()));
  const { hrefTo } = useTariffsAddress();
  if (!promotions) return isError ? <GroupFailure what="акции" onRetry={refetch} /> : <CardsSkeleton count={1} />;
  if (promotions.length === 0) return null;
  return (
    <Section title="Акции">
      <Grid column="wide">
        {promotions.map((promotion) => (
          <PromotionCard key={promotion.id} promotion={promotion} href={hrefTo('promotion', promotion.id)} />
        ))}
      </Grid>
    </Section>
  );
}
