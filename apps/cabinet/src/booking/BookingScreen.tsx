import { Button, ButtonLink, EmptyState, ErrorState, Link } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';
import { CreditNotice } from '../paid-booking/CreditNotice.tsx';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { BookedStep } from './BookedStep.tsx';
import { BookingPage, type BookingProps } from './BookingPage.tsx';
import { DescribeStep } from './DescribeStep.tsx';
import { PatientStep } from './PatientStep.tsx';
import { PaymentStep } from './PaymentStep.tsx';
import { ReviewStep } from './ReviewStep.tsx';
import { ServiceStep } from './ServiceStep.tsx';
import { TimeStep } from './TimeStep.tsx';
import { TopicsStep } from './TopicsStep.tsx';

const toSupport = <ButtonLink href={paths.support}>Связаться с поддержкой</ButtonLink>;

function Obstacle({ snapshot, send }: BookingProps) {
  const { failure } = snapshot.context;
  if (snapshot.matches('notStarted') && failure) {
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
            <ButtonLink href={paths.tariffs}>Выбрать тариф</ButtonLink>
            <ButtonLink href={paths.cards} variant="secondary">
              Добавить карту
            </ButtonLink>
            {checkAgain}
          </>
        }
      >
        Для записи нужна активная карта: купите тариф или добавьте ту, что у вас есть. Если не получается, поможет{' '}
        <Link href={paths.support}>поддержка</Link>.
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
  if (snapshot.matches('cancelled')) {
    const toTasks = <ButtonLink href={paths.tasks}>К консультациям</ButtonLink>;
    return (
      <EmptyState drawing="calendar" title="Консультация не состоится" action={toTasks}>
        Можно записаться заново. Если деньги списаны, а на балансе их нет, обратитесь в поддержку.
      </EmptyState>
    );
  }
  return <CardsSkeleton count={4} />;
}

export function BookingScreen(props: BookingProps) {
  const { snapshot } = props;
  const { card, service, task, bill, steps, stepIndex } = snapshot.context;
  const step = steps[stepIndex];

  if (snapshot.matches('service') && card) return <ServiceStep {...props} card={card} />;
  if (snapshot.matches('choosingPatient') && step?.kind === 'patient') {
    return <PatientStep {...props} relatives={step.relatives} />;
  }
  if (snapshot.matches('choosingTopics') && step?.kind === 'topics')
    return <TopicsStep {...props} topics={step.topics} />;
  if (snapshot.matches('describing') && step?.kind === 'describe') {
    return <DescribeStep key={stepIndex} {...props} fields={step.fields} />;
  }
  if (snapshot.matches('choosingTime') && service) return <TimeStep {...props} service={service} />;
  if (snapshot.matches('payment') && task && bill) return <PaymentStep {...props} task={task} bill={bill} />;
  if ((snapshot.matches('booked') || snapshot.matches('answeringClientCare')) && task) {
    return <BookedStep {...props} task={task} />;
  }
  if (snapshot.matches('reviewing') || snapshot.matches('submitting') || snapshot.matches('unconfirmed')) {
    return <ReviewStep {...props} />;
  }
  return (
    <BookingPage {...props} title={snapshot.matches('cancelled') ? 'Запись отменена' : 'Получить консультацию'}>
      {snapshot.matches('cancelled') && <CreditNotice />}
      <Obstacle {...props} />
    </BookingPage>
  );
}
