import { Button, Form, RadioGroup, Stack } from '@medcabinet/ui';
import { useImportDraft } from './import-draft.ts';
import type { StepProps } from './step-props.ts';
import { StepActions } from './StepActions.tsx';

export function QuestionsStep({ snapshot, send }: StepProps) {
  const { id, questions, answers: sent } = snapshot.context.current;
  const [draft, choose] = useImportDraft('answers', id);
  const answers = Object.fromEntries(
    questions.flatMap((question) => {
      const given = draft[question.id] ?? sent[question.id];
      return question.options.flatMap(({ value }) => (value === given ? [[question.id, value]] : []));
    }),
  );
  const isPending = snapshot.matches('answering');
  return (
    <Form onSubmit={() => send({ type: 'ANSWER', answers })} isPending={isPending}>
      <Stack gap={5}>
        {questions.map(({ id: name, text, examples, options }) => (
          <RadioGroup
            key={name}
            name={name}
            label={text}
            description={examples.length > 0 ? `В файле: ${examples.map((cell) => `«${cell}»`).join(', ')}` : undefined}
            options={options}
            value={answers[name] ?? null}
            onChange={(value) => choose(name, value)}
            isRequired
          />
        ))}
        <StepActions snapshot={snapshot} send={send} discard="Не загружать">
          <Button type="submit" isPending={isPending}>
            Продолжить
          </Button>
        </StepActions>
      </Stack>
    </Form>
  );
}
