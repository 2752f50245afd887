import { closeDeskTask, type Client } from '@medcabinet/api';
import { failureOf, MAX_TEXT_LENGTH } from '@medcabinet/domain';
import { Button, Dialog, Form, IconDone, TextArea } from '@medcabinet/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { TASKS_KEY } from './queries.ts';

export function CloseTask({ client, id }: { client: Client; id: number }) {
  const [isOpen, setIsOpen] = useState(false);
  const [conclusion, setConclusion] = useState('');
  const formId = useId();
  const queries = useQueryClient();
  const { mutate, isPending, error } = useMutation({
    networkMode: 'always',
    mutationFn: () => closeDeskTask(client, id, conclusion),
    onSuccess: () => {
      setIsOpen(false);
      return queries.invalidateQueries({ queryKey: TASKS_KEY });
    },
  });

  const actions = (
    <>
      <Button variant="secondary" onPress={() => setIsOpen(false)}>
        Вернуться в чат
      </Button>
      <Button type="submit" form={formId} isPending={isPending}>
        Завершить
      </Button>
    </>
  );

  return (
    <>
      <Button variant="secondary" icon={IconDone} onPress={() => setIsOpen(true)}>
        Завершить консультацию
      </Button>
      <Dialog
        isOpen={isOpen}
        onClose={() => setIsOpen(false)}
        title="Завершить консультацию?"
        description="После этого писать в чат будет нельзя ни вам, ни пациенту."
        actions={actions}
      >
        <Form
          id={formId}
          errors={{ request: error ? failureOf(error).message : undefined }}
          isPending={isPending}
          onSubmit={mutate}
        >
          <TextArea
            label="Заключение"
            description="Необязательно. Пациент получит его последним сообщением."
            maxLength={MAX_TEXT_LENGTH}
            value={conclusion}
            onChange={setConclusion}
          />
        </Form>
      </Dialog>
    </>
  );
}
