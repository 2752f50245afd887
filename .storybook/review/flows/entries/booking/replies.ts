import { answer, calls, sample, slotsOn } from '@medcabinet/api/fixtures';
import { utcDateOf } from '@medcabinet/domain';
import { services } from './samples.ts';

const { id, name, medicalAreaId } = services.psychologist;
const psychology = { id, name, description: 'Тревога, сон, отношения', medical_area_id: medicalAreaId };

const psychologists = [
  {
    executor: { id: 41, first_name: 'Вера', last_name: 'Лесная', work_experience: 9 },
    times: ['15:00', '18:00', '19:00'],
  },
  { executor: { id: 42, first_name: 'Олег', last_name: 'Тихонов', work_experience: 21 }, times: ['16:00', '20:00'] },
];

const psychologySlotsOn = (day: number) =>
  psychologists.flatMap(({ executor, times }) =>
    times.map((timeStart) => ({
      id: sample.moscow(`${utcDateOf(day * 1000)} ${timeStart}`) + executor.id,
      timeStart,
      enabled: true,
      executor: { ...executor, speciality: name },
    })),
  );

/** The usual day, with a psychologist on the card. */
export const replies = [
  answer(calls.cardServices, sample.list(sample.wireServices.toSpliced(2, 0, psychology))),
  answer(calls.availableSlots, ({ service_id: serviceId, consultation_date: day }) =>
    sample.list(serviceId === id ? psychologySlotsOn(day) : slotsOn(day)),
  ),
];
