import { resetSecondFactor, type Client, type StaffMember } from '@medcabinet/api';
import { failureOf, formatFullName } from '@medcabinet/domain';
import { Button, ConfirmDialog, Inline, Text, useToast } from '@medcabinet/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { FieldGroup } from '../editing/Editor.tsx';
import { staffQuery } from './queries.ts';

export function ResetSecondFactor({ client, member }: { client: Client; member: StaffMember }) {
  const queries = useQueryClient();
  const toast = useToast();
  const [isAsking, setIsAsking] = useState(false);
  const { mutate, reset, isPending, isSuccess, error } = useMutation({
    mutationFn: () => resetSecondFactor(client, member.id),
    onSuccess() {
      setIsAsking(false);
      toast({ kind: 'success', message: 'Вход по коду сброшен' });
      void queries.invalidateQueries({ queryKey: staffQuery(client).queryKey });
    },
  });

  function ask() {
    reset();
    setIsAsking(true);
  }

  // It stays after a reset, so that the dialog has a button to give the focus back to.
  if (!member.hasSecondFactor && !isSuccess && !isAsking) return null;
  return (
    <FieldGroup title="Вход по коду">
      <Text tone="muted">
        {member.hasSecondFactor
          ? 'Приложение с кодами подключено. Сбросьте его, если сотрудник потерял или сменил телефон.'
          : 'Сотрудник подключит приложение с кодами при следующем входе.'}
      </Text>
      <Inline>
        <Button variant="secondary" onPress={ask}>
          Сбросить вход по коду
        </Button>
      </Inline>
      <ConfirmDialog
        isOpen={isAsking}
        title="Сбросить вход по коду?"
        description={`${formatFullName(member)} выйдет на всех устройствах и подключит приложение заново. Это сможет сделать любой, кто знает пароль, поэтому убедитесь, что просит сам сотрудник.`}
        confirmLabel="Сбросить"
        isDestructive
        isPending={isPending}
        error={error ? failureOf(error).message : undefined}
        onConfirm={() => mutate()}
        onClose={() => setIsAsking(false)}
      />
    </FieldGroup>
  );
}
