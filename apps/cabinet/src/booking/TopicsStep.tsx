import { formatCount, type Topic } from '@medcabinet/domain';
import { Button, Card, Form, Tags } from '@medcabinet/ui';
import { useId } from 'react';
import { BookingPage, type BookingProps } from './BookingPage.tsx';

export function TopicsStep({ topics, ...props }: BookingProps & { topics: Topic[] }) {
  const { snapshot, send } = props;
  const formId = useId();
  const chosen = snapshot.context.topics ?? [];
  const isEmpty = chosen.length === 0;

  const footer = {
    summary: isEmpty ? 'Темы не выбраны' : `Вы выбрали ${formatCount(chosen.length, ['тему', 'темы', 'тем'])}`,
    action: (
      <Button type="submit" form={formId} isBlocked={isEmpty}>
        Далее
      </Button>
    ),
  };

  return (
    <BookingPage {...props} title="Уточните запрос" footer={footer}>
      <Card>
        <Form
          id={formId}
          problems={{ topics: isEmpty ? 'Выберите хотя бы одну тему' : undefined }}
          onSubmit={() => send({ type: 'NEXT' })}
        >
          <Tags
            name="topics"
            label="Какие темы вы бы хотели обсудить?"
            description="Можно выбрать несколько."
            options={topics.map(({ id, name }) => ({ value: String(id), label: name }))}
            value={chosen.map(({ id }) => String(id))}
            onChange={(ids) =>
              send({ type: 'CHOOSE_TOPICS', topics: topics.filter(({ id }) => ids.includes(String(id))) })
            }
          />
        </Form>
      </Card>
    </BookingPage>
  );
}
