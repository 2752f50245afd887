import type { Task } from '@medcabinet/domain';
import { Card, DescriptionList, Heading, Rating, Stack, Text } from '@medcabinet/ui';

export function PatientFeedback({ task: { rating, thanks, claim } }: { task: Task }) {
  return (
    <Card>
      <Stack gap={2}>
        <Heading level={2} size="card">
          Отзыв пациента
        </Heading>
        {rating || thanks || claim ? (
          <DescriptionList
            items={[
              { label: 'Оценка', value: rating && <Rating value={rating} /> },
              { label: 'Претензия', value: claim && <Text multiline>{claim}</Text> },
              { label: 'Благодарность', value: thanks && <Text multiline>{thanks}</Text> },
            ]}
          />
        ) : (
          <Text tone="muted">Пациент пока не оставил отзыва.</Text>
        )}
      </Stack>
    </Card>
  );
}
