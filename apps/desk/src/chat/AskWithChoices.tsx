import type { Conversation } from '@medcabinet/api';
import { choicesProblem, MAX_CHOICES, MAX_TEXT_LENGTH } from '@medcabinet/domain';
import { Button, Dialog, Form, IconButton, IconChoices, TextArea } from '@medcabinet/ui';
import { useId, useState } from 'react';

export function AskWithChoices({ conversation }: { conversation: Conversation }) {
  const [isOpen, setIsOpen] = useState(false);
  const [question, setQuestion] = useState('');
  const [lines, setLines] = useState('');
  const formId = useId();
  const choices = lines
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

  function ask() {
    conversation.say(question, choices);
    setIsOpen(false);
    setQuestion('');
    setLines('');
  }

  const actions = (
    <>
      <Button variant="secondary" onPress={() => setIsOpen(false)}>
        Вернуться в чат
      </Button>
      <Button type="submit" form={formId}>
        Задать вопрос
      </Button>
    </>
  );

  return (
    <>
      <IconButton icon={IconChoices} label="Вопрос с вариантами ответа" onPress={() => setIsOpen(true)} />
      <Dialog
        isOpen={isOpen}
        onClose={() => setIsOpen(false)}
        title="Вопрос с вариантами ответа"
        description="Пациент ответит одним нажатием или своими словами. Кнопки видны, пока вопрос последний в чате."
        actions={actions}
      >
        <Form id={formId} problems={{ choices: choicesProblem(choices) }} onSubmit={ask}>
          <TextArea
            label="Вопрос"
            rows={2}
            maxLength={MAX_TEXT_LENGTH}
            value={question}
            onChange={setQuestion}
            isRequired
          />
          <TextArea
            name="choices"
            label="Варианты"
            description={`Каждый с новой строки, от 2 до ${MAX_CHOICES}.`}
            rows={4}
            value={lines}
            onChange={setLines}
            isRequired
          />
        </Form>
      </Dialog>
    </>
  );
}
