import { formatShortName, NBSP, type Service, type Slot, type Specialist } from '@medcabinet/domain';
import { Button, Text, useTimeZone } from '@medcabinet/ui';
import { useState } from 'react';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { BookingPage, type BookingProps } from './BookingPage.tsx';
import { DoctorDialog } from './DoctorDialog.tsx';
import { formatSlotTime } from './slot-time.ts';
import { specialistWords } from './specialist-words.ts';
import { TimePicker } from './TimePicker.tsx';

const reminder = (
  <Text as="span" tone="danger">
    Сначала выберите время
  </Text>
);

/** `Среда, 10 марта, 17:30 МСК, Елена Орлова`: the chosen button may have scrolled out of sight. */
function formatChoice({ startsAt, specialist }: Slot, timeZone: string): string {
  const when = formatSlotTime(startsAt, timeZone);
  return specialist ? `${when}, ${formatShortName(specialist).replace(' ', NBSP)}` : when;
}

export function TimeStep({ snapshot, send, service }: BookingProps & { service: Service }) {
  const { day, slot, doctor, failure, topics, steps } = snapshot.context;
  const source = steps.find((step) => step.kind === 'time')?.source;
  const schedule = { service, source, topicIds: topics?.map(({ id }) => id) };
  const words = specialistWords(service);
  const timeZone = useTimeZone();
  const [wasPressedEarly, setWasPressedEarly] = useState(false);
  // The buttons stay under the dialog, so that the focus has somewhere to return to.
  const isReadingAboutDoctor = snapshot.matches({ choosingTime: 'doctor' });

  const hint = wasPressedEarly ? reminder : 'Время не выбрано';
  const footer = {
    summary: slot ? formatChoice(slot, timeZone) : hint,
    action: (
      <Button isBlocked={!slot} onPress={() => (slot ? send({ type: 'NEXT' }) : setWasPressedEarly(true))}>
        Подтвердить
      </Button>
    ),
  };

  function showOtherDoctors() {
    send({ type: 'OTHER_DOCTORS' });
    // The button disappears, and the list above it starts anew.
    document.querySelector<HTMLElement>('main h1')?.focus();
  }

  const aboutDoctor = (specialist: Specialist) =>
    (isReadingAboutDoctor || snapshot.can({ type: 'SHOW_DOCTOR', specialist })) && (
      <Button
        variant="quiet"
        size="compact"
        aria-label={`${words.about}: ${formatShortName(specialist)}`}
        onPress={() => send({ type: 'SHOW_DOCTOR', specialist })}
      >
        {words.about}
      </Button>
    );

  return (
    <BookingPage snapshot={snapshot} send={send} title="Выберите день и время" footer={footer}>
      <FailureBanner failure={failure} />
      <TimePicker
        schedule={schedule}
        offersSoonest
        day={day}
        slot={slot}
        send={send}
        doctor={doctor}
        doctorAction={aboutDoctor}
      />
      {doctor && (
        <Button variant="secondary" onPress={showOtherDoctors}>
          {words.others}
        </Button>
      )}
      <DoctorDialog snapshot={snapshot} send={send} />
    </BookingPage>
  );
}
