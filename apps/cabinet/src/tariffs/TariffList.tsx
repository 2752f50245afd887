import { tariffKindNames, tariffKinds, type Tariff } from '@medcabinet/domain';
import {
  ButtonLink,
  Card,
  EmptyState,
  Grid,
  Inline,
  SegmentedControl,
  Skeleton,
  SkeletonGroup,
  TariffCard,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { useTariffsAddress } from './address.ts';
import { Comparison } from './Comparison.tsx';
import { tariffsQuery } from './queries.ts';
import { Section } from './Section.tsx';
import type { Shop } from './shop.ts';

const ALL = { value: 'all', label: 'Все' };

const skeleton = (
  <SkeletonGroup>
    <Grid>
      {tariffKinds.map((kind) => (
        <Card key={kind}>
          <Skeleton shape="heading" width="long" />
          <Skeleton />
          <Skeleton shape="heading" width="medium" />
          <Skeleton shape="block" />
          <Skeleton shape="control" />
        </Card>
      ))}
    </Grid>
  </SkeletonGroup>
);

const nothingOnSale = (
  <EmptyState
    drawing="card"
    title="Сейчас тарифов в продаже нет"
    headingLevel={3}
    action={<ButtonLink href={paths.cards}>Перейти к картам</ButtonLink>}
  >
    Если у вас есть карта или сертификат, добавьте их в разделе «Карты».
  </EmptyState>
);

function OnSale({ tariffs, shop }: { tariffs: Tariff[]; shop: Shop }) {
  const address = useTariffsAddress();
  const kinds = tariffKinds.filter((kind) => tariffs.some((tariff) => tariff.kind === kind));
  const chosen = kinds.length > 1 ? kinds.find((kind) => kind === address.kind) : undefined;
  return (
    <>
      <Inline justify="between">
        {kinds.length > 1 && (
          <SegmentedControl
            label="Для кого тариф"
            options={[ALL, ...kinds.map((kind) => ({ value: kind, label: tariffKindNames[kind] }))]}
            value={chosen ?? ALL.value}
            onChange={(kind) => address.setKind(kind === ALL.value ? undefined : kind)}
          />
        )}
        <Comparison tariffs={tariffs.map(shop.priced)} />
      </Inline>
      <Grid>
        {tariffs
          .filter(({ kind }) => !chosen || kind === chosen)
          .map((tariff) => (
            <TariffCard key={tariff.id} {...shop.cardOf(tariff)} />
          ))}
      </Grid>
    </>
  );
}

export function TariffList({ shop }: { shop: Shop }) {
  return (
    <Section title="Выберите тариф">
      <Loaded query={useQuery(tariffsQuery(useClient()))} skeleton={skeleton}>
        {(tariffs) => (tariffs.length === 0 ? nothingOnSale : <OnSale tariffs={tariffs} shop={shop} />)}
      </Loaded>
    </Section>
  );
}
