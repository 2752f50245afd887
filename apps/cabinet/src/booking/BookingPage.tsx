import type { BookingStep } from '@medcabinet/domain';
import type { BookingEvent, BookingSnapshot } from '@medcabinet/flows';
import { EmergencyNotice, Page, Stepper, type PageProps } from '@medcabinet/ui';
import { useEffect } from 'react';
import { SECTIONS } from '../tasks/sections.ts';

export interface BookingProps {
  snapshot: BookingSnapshot;
  send: (event: BookingEvent) => void;
}

const STEP_NAMES: Record<BookingStep['kind'], string> = {
  patient: 'Пациент',
  topics: 'Темы',
  describe: 'Описание',
  time: 'Время',
  buy: 'Оплата',
  unsupported: 'Детали',
};

/** What most services take. It stands in until the server has named the real steps. */
const USUAL_STEPS = [STEP_NAMES.describe, STEP_NAMES.time];

function Progress({ snapshot }: Pick<BookingProps, 'snapshot'>) {
  const { steps, stepIndex, price, isPaid } = snapshot.context;
  const isAtStart = snapshot.matches('service');
  const questions = isAtStart && steps.length === 0 ? USUAL_STEPS : steps.map(({ kind }) => STEP_NAMES[kind]);
  const names = ['Услуга', ...questions, 'Проверка', ...(price === undefined || isPaid ? [] : [STEP_NAMES.buy])];
  return <Stepper steps={names} current={isAtStart ? 0 : stepIndex + 1} />;
}

/** The frame of every step: the way back, the progress, and the emergency line. */
export function BookingPage(props: BookingProps & Pick<PageProps, 'title' | 'subtitle' | 'footer' | 'children'>) {
  const { snapshot, send, title, subtitle, footer, children } = props;
  // A dialog over a step takes no BACK, but the page under it must not change.
  const canGoBack = snapshot.can({ type: 'BACK' }) || snapshot.matches({ choosingTime: 'doctor' });
  const back = canGoBack ? { onPress: () => send({ type: 'BACK' }) } : SECTIONS.consultation;
  // A refusal stands at the top, and the button that brings it is pressed from anywhere. The form leads to its own field.
  const refusal = snapshot.matches('describing') ? undefined : snapshot.context.failure?.message;
  useEffect(() => {
    if (refusal) window.scrollTo(0, 0);
  }, [refusal]);

  return (
    <Page
      title={title}
      subtitle={subtitle}
      width="narrow"
      back={back}
      breadcrumbs={canGoBack ? undefined : [SECTIONS.consultation]}
      footer={footer}
    >
      {footer && !snapshot.matches('payment') && <Progress snapshot={snapshot} />}
      <EmergencyNotice />
      {children}
    </Page>
  );
}
