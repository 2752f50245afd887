import { failureOf } from '@medcabinet/domain';
import { ButtonLink, EmptyState, Page } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { MissingPage } from '../shell/MissingPage.tsx';
import { DeleteRelative } from './DeleteRelative.tsx';
import { memberQuery } from './queries.ts';
import { backToFamily, RelativeForm } from './RelativeForm.tsx';

function EditRelative({ id }: { id: number }) {
  const member = useQuery(memberQuery(useClient(), id));
  if (member.data) {
    return (
      <RelativeForm stored={member.data}>
        <DeleteRelative member={member.data} />
      </RelativeForm>
    );
  }

  const toFamily = <ButtonLink href={paths.family}>К списку семьи</ButtonLink>;
  return (
    <Page title="Член семьи" width="narrow" back={backToFamily}>
      {failureOf(member.error).kind === 'notFound' ? (
        <EmptyState drawing="search" title="Такого человека в семье нет" action={toFamily}>
          Возможно, его профиль удалён или ссылка устарела.
        </EmptyState>
      ) : (
        <Loaded query={member} skeleton={<CardsSkeleton count={2} />}>
          {() => null}
        </Loaded>
      )}
    </Page>
  );
}

export function EditRelativeRoute() {
  const { memberId = '' } = useParams();
  return /^[1-9]\d{0,8}$/.test(memberId) ? <EditRelative key={memberId} id={Number(memberId)} /> : <MissingPage />;
}
