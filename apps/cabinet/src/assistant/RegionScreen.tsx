import { EmptyState, IconBenefits, SectionLinks } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { LegalPage } from '../legal/LegalPage.tsx';
import { MissingContent } from '../legal/MissingContent.tsx';
import { LinksSkeleton } from '../shell/LinksSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { answerPath, ASSISTANT_HOME } from './assistant-paths.ts';
import { regionsQuery } from './queries.ts';

export function RegionScreen() {
  const regionId = Number(useParams().id);
  const query = useQuery(regionsQuery(useClient()));
  const region = query.data?.find(({ id }) => id === regionId);

  function categories() {
    if (!region)
      return <MissingContent title="Такого региона нет" wayOut={{ ...ASSISTANT_HOME, label: 'Выбрать регион' }} />;
    if (region.categories.length === 0) {
      return <EmptyState title="Для этого региона ответов пока нет">О льготах можно спросить в МФЦ.</EmptyState>;
    }
    const links = region.categories.map(({ id, name, question, iconUrl }) => ({
      href: answerPath(regionId, id),
      icon: IconBenefits,
      iconSrc: iconUrl,
      title: name,
      description: question,
    }));
    return <SectionLinks label="Льготы и выплаты" links={links} />;
  }

  return (
    <LegalPage title={region?.name ?? 'Регион'} trail={[ASSISTANT_HOME]}>
      <Loaded query={query} skeleton={<LinksSkeleton />} failureTitle="Не удалось загрузить темы">
        {categories}
      </Loaded>
    </LegalPage>
  );
}
