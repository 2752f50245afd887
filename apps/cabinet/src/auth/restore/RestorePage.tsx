import type { EntryPageProps } from '@medcabinet/ui';
import { useConnectionNotice } from '../../app/connection-notice.tsx';
import { VisitorPage } from '../../app/VisitorPage.tsx';
import type { RestoreProps } from './restore-props.ts';

type RestorePageProps = Pick<RestoreProps, 'send'> & Pick<EntryPageProps, 'subtitle' | 'children'> & { title?: string };

export function RestorePage({ send, title = 'Восстановление пароля', subtitle, children }: RestorePageProps) {
  const back = { label: 'Вернуться ко входу', onPress: () => send({ type: 'BACK_TO_LOGIN' }) };
  return (
    <VisitorPage title={title} subtitle={subtitle} back={back}>
      {children}
      {useConnectionNotice()}
    </VisitorPage>
  );
}
