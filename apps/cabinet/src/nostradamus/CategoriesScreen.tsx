import type { QuestionnaireCategory } from '@medcabinet/domain';
import { ButtonLink, EmptyState, Heading, IconQuestionnaire, SectionLinks, Stack, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { legalPaths } from '../legal/legal-paths.ts';
import { LegalPage } from '../legal/LegalPage.tsx';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { categoriesQuery } from './queries.ts';
import { questionnairePath } from './questionnaire-address.ts';

function Category({ name, iconUrl, questionnaires }: QuestionnaireCategory) {
  const links = questionnaires.map((each) => ({
    href: questionnairePath(each.id),
    icon: IconQuestionnaire,
    iconSrc: each.iconUrl ?? iconUrl,
    title: each.name,
    description: each.description,
  }));
  return (
    <Stack gap={3}>
      <Heading level={2} size="card">
        {name}
      </Heading>
      <SectionLinks label={name} links={links} />
    </Stack>
  );
}

export function CategoriesScreen() {
  const query = useQuery(categoriesQuery(useClient()));
  return (
    <LegalPage title="Нострадамус">
      <Text tone="muted">
        Выберите тему и ответьте на несколько вопросов: покажем, что говорит закон и что можно сделать. Опросники
        составлены по законам России.
      </Text>
      <Loaded query={query} skeleton={<CardsSkeleton count={4} />}>
        {(categories) =>
          categories.length > 0 ? (
            categories.map((category) => <Category key={category.id} {...category} />)
          ) : (
            <EmptyState
              title="Опросников пока нет"
              action={<ButtonLink href={legalPaths.thesaurus}>Открыть тезаурус</ButtonLink>}
            >
              Поищите свой вопрос среди готовых ответов.
            </EmptyState>
          )
        }
      </Loaded>
    </LegalPage>
  );
}
