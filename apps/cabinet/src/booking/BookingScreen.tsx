import { Button, ButtonLink, EmptyState, ErrorState } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { BookedStep } from './BookedStep.tsx';
import { BookingPage, type BookingProps } from './BookingPage.tsx';
import { DescribeStep } from './DescribeStep.tsx';
import { ReviewStep } from './ReviewStep.tsx';
import { ServiceStep } from './ServiceStep.tsx';
import { TimeStep } from './TimeStep.tsx';

const toSupport = <ButtonLink href={paths.support}>Связаться с поддержкой</ButtonLink>;

function Obstacle({ snapshot, send }: BookingProps) {
  const { failure } = snapshot.context;
  if (snapshot.matches('cardsFailed') && failure) {
    return <ErrorState message={failure.message} detail={failure.detail} onRetry={() => send({ type: 'RETRY' })} />;
  }
  if (snapshot.matches('noCard')) {
    const checkAgain = (
      <Button variant="quiet" onPress={() => send({ type: 'RETRY' })}>
        Проверить карты ещё раз
      </Button>
    );
    return (
      <EmptyState
        drawing="card"
        title="Нет действующей карты"
        action={
          <>
            {toSupport}
            {checkAgain}
          </>
        }
      >
        Для записи нужна активная карта. Поддержка подскажет, как её получить или продлить.
      </EmptyState>
    );
  }
  if (snapshot.matches('unsupported')) {
    return (
      <EmptyState drawing="documents" title="На эту услугу запишет поддержка" action={toSupport}>
        Для записи нужны сведения, которые нельзя указать в кабинете.
      </EmptyState>
    );
  }
  return <CardsSkeleton count={4} />;
}

export function BookingScreen(props: BookingProps) {
  const { snapshot } = props;
  const { card, service, task, steps, stepIndex } = snapshot.context;
  const step = steps[stepIndex];

  if (snapshot.matches('service') && card) return <ServiceStep {...props} card={card} />;
  if (snapshot.matches('describing') && step?.kind === 'describe') {
    return <DescribeStep key={stepIndex} {...props} fields={step.fields} />;
  }
  if (snapshot.matches('choosingTime') && service) return <TimeStep {...props} service={service} />;
  if (snapshot.matches('booked') && task) return <BookedStep {...props} task={task} />;
  if (snapshot.matches('reviewing') || snapshot.matches('submitting') || snapshot.matches('unconfirmed')) {
    return <ReviewStep {...props} />;
  }
  return (
    <BookingPage {...props} title="Получить консультацию">
      <Obstacle {...props} />
    </BookingPage>
  );
}
