import {
  adultNormNote,
  assessValues,
  formatFieldValue,
  formatMoment,
  formatReading,
  trackers,
  unswapped,
  unusualFields,
  type Failure,
} from '@medcabinet/domain';
import type { EnteredReading, ReadingEntrySnapshot } from '@medcabinet/flows';
import {
  Banner,
  EmergencyNotice,
  Heading,
  Stack,
  StatusChip,
  Text,
  IconClock,
  IconDone,
  useNow,
  useTimeZone,
} from '@medcabinet/ui';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { ReadingAdvice } from './ReadingAdvice.tsx';

const QUESTION = 'Необычное значение. Всё верно?';

/** The fields are not on screen, so their messages take the place of the general one. */
function withFieldCauses(failure: Failure): Failure {
  const causes = Object.entries(failure.fields ?? {}).map(([name, cause]) =>
    name.endsWith('date') ? `${cause}. Проверьте также дату и время на устройстве.` : cause,
  );
  return { ...failure, otherCauses: [...(failure.otherCauses ?? []), ...new Set(causes)] };
}

/** A submitted reading: its advice, the question about it, and what became of it. */
export function EnteredSummary({ snapshot, entered }: { snapshot: ReadingEntrySnapshot; entered: EnteredReading }) {
  const now = useNow();
  const timeZone = useTimeZone();
  const { failure, warning, isUnsent, patient } = snapshot.context;
  const { at, values } = entered.reading;
  const tracker = trackers[entered.trackerId];
  const turned = unswapped(tracker, values);
  const unusual = unusualFields(tracker, values, patient).map(
    (field) => `${field.label}: ${formatFieldValue(field, values[field.name] ?? NaN)}`,
  );
  const isAsked = snapshot.matches('unusual');
  // No table judges a child's pulse or pressure, and silence about an extreme one would read as "all is well".
  const isUnjudged = !assessValues(tracker, values, patient) && assessValues(tracker, values, { age: undefined });

  return (
    <Stack gap={3}>
      <Stack gap={1} align="start">
        <Heading level={3}>{formatReading(tracker, values)}</Heading>
        <Text tone="muted">{formatMoment(at, now, timeZone)}</Text>
        <Text as="div" role="status">
          {/* One line, or the question would push the advice off a small screen. */}
          {isAsked && entered.advice && (
            <Text tone="warning" weight="strong">
              {QUESTION}
            </Text>
          )}
          {snapshot.matches('saving') && (
            <StatusChip tone="progress" icon={IconClock}>
              Сохраняется
            </StatusChip>
          )}
          {snapshot.matches('advised') && isUnsent && (
            <StatusChip tone="warning" icon={IconClock}>
              Пока не отправлено
            </StatusChip>
          )}
          {snapshot.matches('advised') && !isUnsent && (
            <StatusChip tone="good" icon={IconDone}>
              Запись сохранена
            </StatusChip>
          )}
        </Text>
      </Stack>
      {turned && (
        <Banner tone="warning" title="Числа перепутаны местами?">
          Верхнее давление всегда больше нижнего. Возможно, вы имели в виду {formatReading(tracker, turned)}
        </Banner>
      )}
      {isAsked && !entered.advice && (
        <Banner tone="warning" title={QUESTION}>
          {unusual.map((line) => (
            <Text key={line}>{line}</Text>
          ))}
          Так бывает редко: проверьте, нет ли опечатки.
        </Banner>
      )}
      {isAsked && isUnjudged && (
        <>
          <EmergencyNotice variant="urgent" />
          <Text size="small">{adultNormNote(patient)} Если ошибки нет, свяжитесь с врачом.</Text>
        </>
      )}
      {entered.advice && <ReadingAdvice assessment={entered.advice} />}
      {warning && <Banner tone="warning">{warning}</Banner>}
      {snapshot.matches('unconfirmed') && (
        <Banner tone="warning" title="Сохранение не подтверждено">
          {failure?.message} Сама запись не отправится. Повторять можно: дважды запись не появится.
        </Banner>
      )}
      {snapshot.matches('failed') && failure && (
        <FailureBanner failure={{ ...withFieldCauses(failure), message: `Запись не сохранена. ${failure.message}` }} />
      )}
    </Stack>
  );
}
