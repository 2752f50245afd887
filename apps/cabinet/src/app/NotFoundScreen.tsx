import { ButtonLink } from '@medcabinet/ui';
import { VisitorPage } from './VisitorPage.tsx';

export function NotFoundScreen() {
  return (
    <VisitorPage title="Ничего не найдено" subtitle="Ошибка 404. Возможно, в адресе опечатка или ссылка устарела.">
      <ButtonLink href="/">На главную</ButtonLink>
    </VisitorPage>
  );
}
