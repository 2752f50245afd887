import { sample } from '@medcabinet/api/fixtures';
import type { BookingStep, Service } from '@medcabinet/domain';
import type { BookingEvent, BookingSnapshot } from '@medcabinet/flows';
import type { Move } from '../../model/flow.ts';
import { click, fill, inTurn, press } from '../../stage/gestures.ts';
import { COMPLAINT, limitedCard, services, slotAt, therapist, tomorrow } from './samples.ts';

type BookingMove = Move<BookingSnapshot, BookingEvent>;

/** For a move that is there to show a variant and would only repeat another's paths. */
const onlyInStories = () => false;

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

const chooseTime = (time: string, when: BookingMove['when']): BookingMove => ({
  label: `Choose ${time}`,
  event: { type: 'CHOOSE_SLOT', slot: slotAt(time, therapist) },
  when,
  perform: click('radio', new RegExp(time)),
});

const edit = (label: string, kind: BookingStep['kind'], stepIndex: number, what: string): BookingMove => ({
  label,
  event: { type: 'EDIT_STEP', stepIndex },
  when: ({ context }) => context.steps[stepIndex]?.kind === kind,
  perform: press(`Изменить ${what}`),
});

export const moves: Record<string, BookingMove> = {
  therapist: chooseService('Choose the therapist', services.therapist),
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
    perform: press(/^(Далее|Подтвердить)$/),
  },
  back: { label: 'Go back', event: { type: 'BACK' }, perform: press('Назад') },
  describe: describe('Describe the problem', COMPLAINT),
  describeAtLength: describe('Describe it at length', sample.LONG_TEXT, onlyInStories),
  tomorrow: {
    label: 'Choose tomorrow',
    event: { type: 'CHOOSE_DAY', day: tomorrow },
    when: ({ context }) => context.day?.key !== tomorrow.key && context.slot !== undefined,
    perform: click('radio', /11\sмарта/),
  },
  time: chooseTime('17:30', ({ context }) => !context.slot),
  otherTime: chooseTime('18:00', onlyInStories),
  timeGoes: { label: 'Someone else takes the chosen time', event: { type: 'SLOT_LOST' } },
  editService: { label: 'Change the service', event: { type: 'EDIT_SERVICE' }, perform: press('Изменить услугу') },
  editDescription: edit('Change the description', 'describe', 0, 'описание'),
  editTime: edit('Change the time', 'time', 1, 'время'),
  submit: { label: 'Book', event: { type: 'SUBMIT' }, perform: press('Получить консультацию') },
  retry: { label: 'Try again', event: { type: 'RETRY' }, perform: press(/^(Повторить|Проверить)/) },
};
