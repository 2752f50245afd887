import { ButtonLink, EmptyState, Page } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';

export function MissingPage() {
  return (
    <Page title="Ничего не найдено">
      <EmptyState
        drawing="search"
        title="Ошибка 404"
        action={<ButtonLink href={paths.tasks}>К консультациям</ButtonLink>}
      >
        Возможно, в адресе опечатка или ссылка устарела.
      </EmptyState>
    </Page>
  );
}
