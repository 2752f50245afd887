import { Page, type PageProps } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';

export function EditorPage(props: Pick<PageProps, 'footer' | 'children'>) {
  return (
    <Page title="Редактирование профиля" width="narrow" back={{ label: 'Профиль', href: paths.profile }} {...props} />
  );
}
