import {
  addDays,
  changeDay,
  courseDates,
  dayCountOf,
  durationIfFinished,
  isSameCourse,
  isSameDose,
  type Course,
  type CourseDetails,
  type Dose,
  type PlainDate,
  type PortionType,
} from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { uniqueKey } from '../client/unique-key.ts';
import { healthSocketOf, type WriteOptions } from '../diary/health-socket.ts';
import { medicineDelete, medicineList, medicineStore, medicineTake, medicineUpdate } from './contract.ts';
import { toCourse, toWireDetails } from './wire.ts';

export type EnteredCourse = CourseDetails & { portionType: PortionType };

/** One person's courses of medicine. Every write resolves once it is known to be stored. */
export function medicinesOf(client: Client, clientId: number) {
  const socket = healthSocketOf(client);
  const keepsHistory = () => client.supports('medicine-history');
  const list = async () => (await socket.ask(medicineList, { clientId })).map(toCourse);
  const hasCourse = (fits: (course: Course) => boolean) => async () => (await list()).some(fits);

  async function add(details: EnteredCourse, key: string) {
    const isDone = hasCourse((course) => isSameCourse(course, details));
    await socket.write(medicineStore, { clientId, ...toWireDetails(details) }, { key, isDone });
  }

  async function update(id: number, details: CourseDetails, clock: { today?: PlainDate; stopTime?: string } = {}) {
    const isDone = hasCourse((course) => course.id === id && isSameCourse(course, details));
    await socket.write(
      medicineUpdate,
      { clientId, id, ...toWireDetails(details), ...clock },
      { key: uniqueKey(), isDone },
    );
  }

  /** A plain back end would apply new times to past days too, so the course ends and a new one takes over. */
  async function changeBySplitting(stored: Course, details: EnteredCourse, today: PlainDate, key: string) {
    const start = changeDay(stored, details, today, { splits: true });
    if (!start) return update(stored.id, details);
    const [past, ahead] = [
      { start: details.beginDate, end: addDays(start, -1) },
      { start, end: courseDates(details).end },
    ];
    // In this order a failure halfway never leaves a dose in the calendar twice.
    await update(stored.id, { ...stored, name: details.name, beginDate: past.start, durationDays: dayCountOf(past) });
    await add({ ...details, beginDate: start, durationDays: dayCountOf(ahead) }, key);
  }

  return {
    list,
    add,

    change: async (stored: Course, details: EnteredCourse, today: PlainDate, key: string) =>
      (await keepsHistory()) ? update(stored.id, details, { today }) : changeBySplitting(stored, details, today, key),

    async finish(course: Course, now: Dose) {
      const details = { ...course, durationDays: durationIfFinished(course, now.date) };
      await update(course.id, details, (await keepsHistory()) ? { today: now.date, stopTime: now.time } : {});
    },

    async mark(
      id: number,
      { date, time }: Dose,
      isTaken: boolean,
      today: PlainDate,
      once: Omit<WriteOptions, 'isDone'> = { key: uniqueKey() },
    ) {
      const isDone = hasCourse(
        (course) => course.id === id && course.taken.some((dose) => isSameDose(dose, { date, time })) === isTaken,
      );
      const input = { clientId, id, date, time, isTaken, ...((await keepsHistory()) && { today }) };
      await socket.write(medicineTake, input, { ...once, isDone });
    },

    async remove(id: number) {
      const isDone = async () => (await list()).every((course) => course.id !== id);
      await socket.write(medicineDelete, { clientId, id }, { key: uniqueKey(), isDone });
    },
  };
}
