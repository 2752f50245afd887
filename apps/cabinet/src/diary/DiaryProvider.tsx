import { healthSocketOf } from '@medcabinet/api';
import { dateInZone, type HealthModule } from '@medcabinet/domain';
import { useNow, useTimeZone } from '@medcabinet/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useClient } from '../app/client-context.ts';
import { useOutboxAtHand } from '../outbox/load-outbox.ts';
import { usePatient } from '../womens-calendar/pregnant-patient.ts';
import { DiaryContext, type DiaryPerson, type DiarySection } from './diary-context.ts';
import { isShown } from './module-flags.ts';
import { refreshDiary } from './queries.ts';

interface DiaryProviderProps {
  accountId: number;
  person: DiaryPerson;
  /** Given for an observed person. */
  granted?: readonly HealthModule[];
  children: ReactNode;
}

/** Lives for one person: give it their id as its key. */
export function DiaryProvider({ accountId, person, granted, children }: DiaryProviderProps) {
  const client = useClient();
  const queries = useQueryClient();
  const timeZone = useTimeZone();
  const today = dateInZone(useNow(), timeZone);
  const [socket] = useState(() => healthSocketOf(client));
  const { id } = person;
  useOutboxAtHand();

  useEffect(() => {
    socket.greet(id);
    const stops = [
      socket.onChange((personId, module) => void refreshDiary(queries, personId, module)),
      socket.on('reconnect', () => void refreshDiary(queries, id)),
    ];
    return () => stops.forEach((stop) => stop());
  }, [socket, queries, id]);

  function isOn(section: DiarySection) {
    return isShown(client.config, section) && (!granted || [...granted, 'DASHBOARD', 'OBSERVERS'].includes(section));
  }

  const patient = usePatient(person, today, isOn('WOMAN_CALENDAR'));

  return (
    <DiaryContext value={{ accountId, person, patient, today, timeZone, socket, canWrite: !granted, isOn }}>
      {children}
    </DiaryContext>
  );
}
