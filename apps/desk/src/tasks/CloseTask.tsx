import { closeDeskTask, type Client, type DeskTask } from '@medcabinet/api';
import { MAX_TEXT_LENGTH, taskEndings } from '@medcabinet/domain';
import { Button, Dialog, Form, IconDone, TextArea } from '@medcabinet/ui';
import { useId, useState } from 'react';
import { useConclusionDraft } from './conclusion-draft.ts';
import { useTaskChange } from './task-change.ts';

export function CloseTask({ client, task }: { client: Client; task: DeskTask }) {
  const [isOpen, setIsOpen] = useState(false);
  const [conclusion, setConclusion] = useConclusionDraft(client, task.id);
  const formId = useId();
  const { mutate, isPending, problem } = useTaskChange(async () => {
    await closeDeskTask(client, task.id, conclusion);
    setConclusion('');
  });
  const { close, conclusion: label } = taskEndings[task.kind];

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
        {close}
      </Button>
      <Dialog
        isOpen={isOpen}
        onClose={() => setIsOpen(false)}
        title={`${close}?`}
        description="После этого писать в чат будет нельзя ни вам, ни пациенту."
        actions={actions}
      >
        <Form
          id={formId}
          errors={{ request: problem }}
          isPending={isPending}
          onSubmit={() => mutate(undefined, { onSuccess: () => setIsOpen(false) })}
        >
          <TextArea
            label={label}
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
