import { sample } from '@medcabinet/api/fixtures';
import type { BookingStep, Service, Specialist } from '@medcabinet/domain';
import type { BookingEvent, BookingSnapshot } from '@medcabinet/flows';
import type { Move } from '../../model/flow.ts';
import { click, fill, inTurn, press } from '../../stage/gestures.ts';
import { COMPLAINT, limitedCard, psychologist, services, slotAt, son, therapist, tomorrow, topics } from './samples.ts';

type BookingMove = Move<BookingSnapshot, BookingEvent>;

/** For a move that is there to show a variant and would only repeat another's paths. */
const onlyInStories = () => false;

const isPsychology = ({ context }: BookingSnapshot) => context.service?.id === services.psychologist.id;

const chooseService = (label: string, service: Service, when?: BookingMove['when']): BookingMove => ({
  label,
  event: { type: 'CHOOSE_SERVICE', service },
  when: when ?? (({ context }) => !context.service),
  perform: click('radio', new RegExp(`^${service.name}`)),
});

const describe = (label: string, description: string, when?: BookingMove['when']): BookingMove => ({
  label,
  event: { type: 'DESCRIBE', answers: { description } },
  when,
  perform: inTurn(fill(/Что вас беспокоит/, description), press('Далее')),
});

const chooseTime = (time: string, doctor: Specialist, when: BookingMove['when']): BookingMove => ({
  label: `Choose ${time}`,
  event: { type: 'CHOOSE_SLOT', slot: slotAt(time, doctor) },
  when,
  perform: click('radio', new RegExp(time)),
});

const readAbout = (specialist: Specialist, when: BookingMove['when']): BookingMove => ({
  label: 'Read about the doctor',
  event: { type: 'SHOW_DOCTOR', specialist },
  when,
  perform: press(new RegExp(`враче: ${specialist.firstName}`)),
});

const returnFromBank = (hint: 'success' | 'fail'): BookingMove => ({
  label: `Return from the bank with "${hint}" in the address`,
  event: { type: 'CHECK_PAYMENT', hint },
  when: (snapshot) => snapshot.matches({ payment: 'atBank' }),
});

const edit = (label: string, kind: BookingStep['kind'], stepIndex: number, what: string): BookingMove => ({
  label,
  event: { type: 'EDIT_STEP', stepIndex },
  when: ({ context }) => context.steps[stepIndex]?.kind === kind,
  perform: press(`Изменить ${what}`),
});

export const moves: Record<string, BookingMove> = {
  therapist: chooseService('Choose the therapist', services.therapist),
  paediatrician: chooseService('Choose the paediatrician', services.paediatrician),
  psychologist: chooseService('Choose the psychologist', services.psychologist),
  phoneOnly: chooseService('Choose a phone-only service', services.homeVisit),
  unavailable: chooseService('Choose an unavailable service', services.dermatologist, onlyInStories),
  otherCard: {
    label: 'Choose another card',
    event: { type: 'CHOOSE_CARD', card: limitedCard },
    when: ({ context }) => context.card?.id !== limitedCard.id,
    perform: click('radio', /^Пять консультаций/),
  },
  next: {
    label: 'Go on',
    event: { type: 'NEXT' },
    perform: press(/^(Далее|Подтвердить|Выбрать другое время)$/),
  },
  back: { label: 'Go back', event: { type: 'BACK' }, perform: press('Назад') },
  child: {
    label: 'Choose her son',
    event: { type: 'CHOOSE_PATIENT', relative: son },
    when: ({ context }) => !context.relative,
    perform: click('radio', /^Демидов Михаил/),
  },
  topic: {
    label: 'Choose a topic',
    event: { type: 'CHOOSE_TOPICS', topics: topics.slice(0, 1) },
    when: ({ context }) => !context.topics?.length,
    perform: click('checkbox', 'Тревога'),
  },
  describe: describe('Describe the problem', COMPLAINT),
  describeAtLength: describe('Describe it at length', sample.LONG_TEXT, onlyInStories),
  tomorrow: {
    label: 'Choose tomorrow',
    event: { type: 'CHOOSE_DAY', day: tomorrow },
    when: ({ context }) => context.day?.key !== tomorrow.key && context.slot !== undefined,
    perform: click('radio', /11\sмарта/),
  },
  time: chooseTime('17:30', therapist, (now) => !now.context.slot && !isPsychology(now)),
  otherTime: chooseTime('18:00', therapist, onlyInStories),
  psychologistTime: chooseTime('19:00', psychologist, (now) => !now.context.slot && isPsychology(now)),
  aboutDoctor: readAbout(therapist, (now) => !isPsychology(now)),
  aboutPsychologist: readAbout(psychologist, isPsychology),
  favourite: { label: 'Toggle the favourite', event: { type: 'TOGGLE_FAVOURITE' }, perform: press(/^В избранно/) },
  chooseDoctor: { label: 'Book with this doctor', event: { type: 'CHOOSE_DOCTOR' }, perform: press('Записаться') },
  otherDoctors: { label: 'Show other doctors', event: { type: 'OTHER_DOCTORS' }, perform: press('Другие врачи') },
  dismiss: { label: 'Close the dialog', event: { type: 'DISMISS' }, perform: ({ user }) => user.keyboard('{Escape}') },
  timeGoes: { label: 'Someone else takes the chosen time', event: { type: 'SLOT_LOST' } },
  editService: { label: 'Change the service', event: { type: 'EDIT_SERVICE' }, perform: press('Изменить услугу') },
  editDescription: edit('Change the description', 'describe', 0, 'описание'),
  editTopics: edit('Change the topics', 'topics', 0, 'темы'),
  editPatient: edit('Change the patient', 'patient', 0, 'пациента'),
  editTime: edit('Change the time', 'time', 1, 'время'),
  submit: { label: 'Book', event: { type: 'SUBMIT' }, perform: press(/^(Получить консультацию|Перейти к оплате)$/) },
  pay: { label: 'Pay', event: { type: 'PAY' }, perform: press(/^Оплатить/) },
  returnAsPaid: returnFromBank('success'),
  returnAsFailed: returnFromBank('fail'),
  checkPayment: {
    label: 'Check the payment',
    event: { type: 'CHECK_PAYMENT' },
    when: (now) => !now.matches({ payment: 'awaiting' }) || now.context.paymentStatus === 'unpaid',
    perform: press('Проверить оплату'),
  },
  cancel: { label: 'Cancel the booking', event: { type: 'CANCEL' }, perform: press('Отменить запись') },
  confirm: { label: 'Confirm', event: { type: 'CONFIRM' }, perform: press('Да, отменить') },
  retry: { label: 'Try again', event: { type: 'RETRY' }, perform: press(/^(Повторить|Проверить)/) },
};
