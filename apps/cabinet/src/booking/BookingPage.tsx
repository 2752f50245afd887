import type { BookingStep } from '@medcabinet/domain';
import type { BookingEvent, BookingSnapshot } from '@medcabinet/flows';
import { EmergencyNotice, Page, Stepper, type PageProps } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';

export interface BookingProps {
  snapshot: BookingSnapshot;
  send: (event: BookingEvent) => void;
}

const STEP_NAMES: Record<BookingStep['kind'], string> = { describe: 'Описание', time: 'Время', unsupported: 'Детали' };

/** What most services take. It stands in until the server has named the real steps. */
const USUAL_STEPS = [STEP_NAMES.describe, STEP_NAMES.time];

/** The frame of every step: the way back, the progress, and the emergency line. */
export function BookingPage(props: BookingProps & Pick<PageProps, 'title' | 'footer' | 'children'>) {
  const { snapshot, send, title, footer, children } = props;
  const { steps, stepIndex } = snapshot.context;
  const isAtStart = snapshot.matches('service') || snapshot.matches('findingCard');
  const names = isAtStart && steps.length === 0 ? USUAL_STEPS : steps.map(({ kind }) => STEP_NAMES[kind]);
  const back = snapshot.can({ type: 'BACK' })
    ? { onPress: () => send({ type: 'BACK' }) }
    : { href: paths.tasks, label: 'Консультации' };

  return (
    <Page title={title} width="narrow" back={back} footer={footer}>
      {footer && <Stepper steps={['Услуга', ...names, 'Проверка']} current={isAtStart ? 0 : stepIndex + 1} />}
      {children}
      <EmergencyNotice />
    </Page>
  );
}
