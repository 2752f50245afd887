import type { SpecialistDetails } from '@medcabinet/domain';
import {
  Button,
  Dialog,
  ErrorState,
  Heading,
  IconAdd,
  IconCheck,
  Inline,
  Skeleton,
  SkeletonGroup,
  Stack,
  Text,
  useTimeZone,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { FailureBanner } from '../app/FailureBanner.tsx';
import type { BookingProps } from './BookingPage.tsx';
import { firstFreeTimesQuery } from './queries.ts';
import { formatSlotTime } from './slot-time.ts';
import { specialistWords } from './specialist-words.ts';
import { SpecialistLine } from './SpecialistLine.tsx';

const skeleton = (
  <SkeletonGroup>
    <Stack gap={2}>
      <Skeleton width="medium" />
      <Skeleton width="long" />
      <Skeleton width="long" />
    </Stack>
  </SkeletonGroup>
);

function Section({ title, text }: { title: string; text: string | undefined }) {
  if (!text) return null;
  return (
    <Stack gap={1}>
      <Heading level={3} size="card">
        {title}
      </Heading>
      <Text multiline>{text}</Text>
    </Stack>
  );
}

const NEAREST_DAYS_SHOWN = 3;

/** «Записаться» leads to the same times, so their absence here needs no message. */
function NearestTimes({ serviceId, specialistId }: { serviceId: number; specialistId: number }) {
  const timeZone = useTimeZone();
  const { data: slots = [], isPending } = useQuery(firstFreeTimesQuery(useClient(), serviceId, specialistId));
  if (isPending) return skeleton;
  const lines = slots.slice(0, NEAREST_DAYS_SHOWN).map(({ startsAt }) => formatSlotTime(startsAt, timeZone));
  return <Section title="Ближайшее время" text={lines.join('\n')} />;
}

function Details({ snapshot, send, details }: BookingProps & { details: SpecialistDetails }) {
  return (
    <>
      <Inline>
        <Button
          variant="secondary"
          size="compact"
          icon={details.isFavourite ? IconCheck : IconAdd}
          aria-label={details.isFavourite ? 'В избранном. Убрать' : undefined}
          isPending={snapshot.matches({ choosingTime: { doctor: 'savingFavourite' } })}
          onPress={() => send({ type: 'TOGGLE_FAVOURITE' })}
        >
          {details.isFavourite ? 'В избранном' : 'В избранное'}
        </Button>
      </Inline>
      <FailureBanner failure={snapshot.context.shownDoctor?.failure} />
      <Section title="Опыт" text={details.about} />
      <Section title="Образование" text={details.education} />
    </>
  );
}

export function DoctorDialog(props: BookingProps) {
  const { snapshot, send } = props;
  if (!snapshot.context.shownDoctor) return null;
  const { specialist, details, failure } = snapshot.context.shownDoctor;
  const { service } = snapshot.context;
  const hasFailed = snapshot.matches({ choosingTime: { doctor: 'failed' } });
  const placeholder =
    hasFailed && failure ? <ErrorState message={failure.message} onRetry={() => send({ type: 'RETRY' })} /> : skeleton;

  return (
    <Dialog
      isOpen={snapshot.matches({ choosingTime: 'doctor' })}
      onClose={() => send({ type: 'DISMISS' })}
      title={specialistWords(service).information}
      actions={<Button onPress={() => send({ type: 'CHOOSE_DOCTOR' })}>Записаться</Button>}
    >
      <Stack gap={4}>
        {/* Here the button tells whether she is a favourite. */}
        <SpecialistLine specialist={{ ...specialist, isFavourite: false }} />
        {details ? <Details {...props} details={details} /> : placeholder}
        {details && service && <NearestTimes serviceId={service.id} specialistId={specialist.id} />}
      </Stack>
    </Dialog>
  );
}
