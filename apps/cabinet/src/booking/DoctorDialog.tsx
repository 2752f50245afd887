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
} from '@medcabinet/ui';
import { FailureBanner } from '../app/FailureBanner.tsx';
import type { BookingProps } from './BookingPage.tsx';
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
  const hasFailed = snapshot.matches({ choosingTime: { doctor: 'failed' } });
  const placeholder =
    hasFailed && failure ? <ErrorState message={failure.message} onRetry={() => send({ type: 'RETRY' })} /> : skeleton;

  return (
    <Dialog
      isOpen={snapshot.matches({ choosingTime: 'doctor' })}
      onClose={() => send({ type: 'DISMISS' })}
      title={specialistWords(snapshot.context.service).information}
      actions={<Button onPress={() => send({ type: 'CHOOSE_DOCTOR' })}>Записаться</Button>}
    >
      <Stack gap={4}>
        {/* Here the button tells whether she is a favourite. */}
        <SpecialistLine specialist={{ ...specialist, isFavourite: false }} />
        {details ? <Details {...props} details={details} /> : placeholder}
      </Stack>
    </Dialog>
  );
}
