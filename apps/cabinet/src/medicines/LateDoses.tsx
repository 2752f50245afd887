import { isSameDose, lateDoses, type Dose } from '@medcabinet/domain';
import { Banner, Button, IconCheck, Inline, Stack, Text, type DoseChange, type MedicineCourse } from '@medcabinet/ui';
import { useState } from 'react';

interface LateDosesProps {
  courses: readonly MedicineCourse[];
  now: Dose;
  onDoseChange: (change: DoseChange) => void;
}

/** Keeps last night's unmarked doses at hand after midnight, so that today's are not marked in their place. */
export function LateDoses({ courses, now, onDoseChange }: LateDosesProps) {
  // A marked row stays, or the next one would slide under a second tap.
  const [touched, setTouched] = useState<string[]>([]);
  const doses = lateDoses(courses, now)
    .map((dose) => ({ ...dose, key: `${dose.course.id} ${dose.date} ${dose.time}` }))
    .filter(({ isTaken, key }) => !isTaken || touched.includes(key));
  if (doses.length === 0) return null;
  const isAllTaken = doses.every(({ isTaken }) => isTaken);

  return (
    <Banner tone={isAllTaken ? 'good' : 'warning'} title="Вчерашние приёмы">
      <Stack gap={2}>
        <Text>Если лекарство принято, отметьте его здесь. Отметка останется во вчерашнем дне.</Text>
        {doses.map(({ key, course, ...dose }) => {
          const label = dose.isTaken ? 'Снять отметку' : 'Отметить';
          const isThis = (other: Dose) => isSameDose(other, dose);
          const failure = course.failures?.find(isThis);
          function toggle() {
            setTouched([...touched, key]);
            onDoseChange({ ...dose, courseId: course.id, isTaken: !dose.isTaken });
          }
          return (
            <Stack key={key} gap={1}>
              <Inline justify="between">
                <Text weight="strong">{`${course.name}, вчера в ${dose.time}${dose.isTaken ? ': принято' : ''}`}</Text>
                <Button
                  variant="secondary"
                  size="compact"
                  icon={dose.isTaken ? undefined : IconCheck}
                  aria-label={`${label}: ${course.name}, вчера в ${dose.time}`}
                  isPending={course.pending?.some(isThis)}
                  onPress={toggle}
                >
                  {label}
                </Button>
              </Inline>
              {course.unsent?.some(isThis) && <Text size="small">Пока не отправлено</Text>}
              {failure && (
                <Text size="small" tone="danger">
                  {failure.message}
                </Text>
              )}
            </Stack>
          );
        })}
      </Stack>
    </Banner>
  );
}
