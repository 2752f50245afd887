import { answerProblems, answersKnownOf, dateInZone, type FormField } from '@medcabinet/domain';
import { Button, Card, Form, useNow, useTimeZone } from '@medcabinet/ui';
import { useId } from 'react';
import { useDraft } from '../shell/draft.ts';
import { ANSWERS_DRAFT } from './booking-services.ts';
import { BookingPage, type BookingProps } from './BookingPage.tsx';
import { SchemaField } from './SchemaField.tsx';

export function DescribeStep({ snapshot, send, fields }: BookingProps & { fields: FormField[] }) {
  const formId = useId();
  const { context } = snapshot;
  const [draft, setDraft] = useDraft(ANSWERS_DRAFT);
  const typed = { ...context.answers, ...draft };
  const known = answersKnownOf(context.relative);
  const answers = { ...typed, ...known };
  const problems = answerProblems(fields, answers, dateInZone(useNow(), useTimeZone()));

  const action = (
    <Button type="submit" form={formId} isBlocked={Object.keys(problems).length > 0}>
      Далее
    </Button>
  );

  return (
    <BookingPage
      snapshot={snapshot}
      send={send}
      title="Опишите проблему"
      footer={{ summary: context.service?.name, action }}
    >
      <Card>
        <Form
          id={formId}
          problems={problems}
          errors={context.failure?.fields}
          onSubmit={() => send({ type: 'DESCRIBE', answers })}
        >
          {fields
            .filter(({ name }) => !(name in known))
            .map((field) => (
              <SchemaField
                key={field.name}
                field={field}
                value={answers[field.name] ?? field.value ?? ''}
                onChange={(value) => setDraft({ ...typed, [field.name]: value })}
              />
            ))}
        </Form>
      </Card>
    </BookingPage>
  );
}
