import { deleteFamilyMember } from '@medcabinet/api';
import { failureOf, formatFullName, type FamilyMember } from '@medcabinet/domain';
import { Button, ConfirmDialog, IconDelete, Inline, useToast } from '@medcabinet/ui';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { useFamilyUpdate } from './family-update.ts';
import { useSelectedPerson } from './selected-person.ts';

export function DeleteRelative({ member }: { member: FamilyMember }) {
  const client = useClient();
  const navigate = useNavigate();
  const toast = useToast();
  const updateFamily = useFamilyUpdate();
  const { person, select } = useSelectedPerson();
  const [isAsking, setAsking] = useState(false);
  const name = formatFullName(member) || 'Без имени';

  const remove = useMutation({
    mutationFn: () => deleteFamilyMember(client, member.id),
    onSuccess: () => {
      if (person?.id === member.id) select(undefined);
      updateFamily((family) => family.filter(({ id }) => id !== member.id));
    },
  });

  function leave() {
    toast({ kind: 'success', message: `Профиль «${name}» удалён` });
    void navigate(paths.family, { replace: true });
  }

  function ask() {
    remove.reset();
    setAsking(true);
  }

  return (
    <Inline>
      <Button variant="quiet" icon={IconDelete} onPress={ask}>
        Удалить из семьи
      </Button>
      <ConfirmDialog
        isOpen={isAsking}
        title={`Удалить профиль «${name}»?`}
        description="Записать этого человека к врачу больше не получится. Прошлые и уже назначенные консультации останутся в списке вместе с перепиской."
        confirmLabel="Удалить"
        cancelLabel="Оставить"
        isDestructive
        isPending={remove.isPending}
        error={remove.error ? failureOf(remove.error).message : undefined}
        onConfirm={() => remove.mutate(undefined, { onSuccess: leave })}
        onClose={() => setAsking(false)}
      />
    </Inline>
  );
}
