import { closeDeskTask, type Client, type Conversation, type DeskTask } from '@medcabinet/api';
import { MAX_TEXT_LENGTH, taskEndings } from '@medcabinet/domain';
import { Banner, Button, Dialog, Form, IconDone, TextArea } from '@medcabinet/ui';
import { use, useId, useState } from 'react';
import { CallTaskContext } from '../video/DeskCalls.tsx';
import { useConclusionDraft } from './conclusion-draft.ts';
import { useTaskChange } from './task-change.ts';

interface CloseTaskProps {
  client: Client;
  task: DeskTask;
  conversation: Conversation;
}

export function CloseTask({ client, task, conversation }: CloseTaskProps) {
  const isInCall = !use(CallTaskContext);
  const hasUnsent = conversation.draft.get().trim() !== '' || conversation.uploads.get().length > 0;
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
        {isInCall && (
          <Banner tone="warning">Идёт звонок. Сначала закончите его и приложите запись, если она есть.</Banner>
        )}
        {hasUnsent && <Banner tone="warning">В чате осталось неотправленное сообщение. Пациент его не получит.</Banner>}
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
