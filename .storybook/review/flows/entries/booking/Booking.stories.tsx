import { answer, calls, neverAnswer, refuse, sample, slotsOn } from '@medcabinet/api/fixtures';
import type { Meta } from '@storybook/react-vite';
import { playgroundStory, storyboardStory } from '../../stage/review-stories.tsx';
import { generatedPathsStory, journeyStory, stateStory } from '../../stage/stories.tsx';
import { booking } from './booking.flow.tsx';
import { journeys } from './journeys.ts';
import * as path from './paths.ts';
import { replies } from './replies.ts';

export default { title: 'Flows/Booking', tags: ['!autodocs'] } satisfies Meta;

type Reply = (typeof replies)[number];

const state = (key: string) => stateStory(booking, key);
const variant = (key: string, via: string[], shows: RegExp) => stateStory(booking, key, { via, shows });
const withReply = (reply: Reply) => ({
  ...booking,
  scene: { ...booking.scene, replies: [reply, ...replies] },
});
const serviceWith = (reply: Reply, shows: RegExp) =>
  stateStory(withReply(reply), 'service.choosing', { via: ['start:card'], shows });
const timeWith = (reply: Reply, shows: RegExp) =>
  stateStory(withReply(reply), 'choosingTime.picking', { via: path.toTime, shows });
const submitted = (outcome: string) => [...path.toReview, 'submit', `book:${outcome}`];
const inVladivostok = { globals: { timeZone: 'Asia/Vladivostok' } };

export const Playground = playgroundStory(booking);
export const Storyboard = storyboardStory(booking);

export const LoadingTheCards = state('starting');
export const CardsNotLoaded = state('notStarted');
export const NoCard = state('noCard');

export const Service = { ...variant('service.choosing', ['start:card', 'therapist'], /по карте/), tags: ['visual'] };
export const CardAndServiceGiven = variant('service.choosing', ['start:preselected'], /Терапевт по карте «Пять/);
export const PhoneOnlyService = variant('service.choosing', ['start:card', 'phoneOnly'], /номеру телефона 5070/);
export const UnavailableService = variant('service.choosing', ['start:card', 'unavailable'], /возобновится в апреле/);
export const CardWithNoServices = serviceWith(answer(calls.cardServices, sample.list([])), /нет доступных услуг/);
export const LoadingTheServices = serviceWith(neverAnswer(calls.cardServices), /Загрузка/);
export const ServicesNotLoaded = serviceWith(refuse(calls.cardServices, 500), /Повторить/);
export const LoadingTheSteps = state('service.loadingSteps');
export const StepsNotLoaded = variant(
  'service.choosing',
  [...path.toTherapist, 'loadSteps:offline'],
  /Нет подключения/,
);
export const OnlyThroughSupport = state('unsupported');

export const Patient = variant('choosingPatient', path.toPatient, /Демидова Анна Сергеевна/);
export const PatientIsAChild = variant(
  'choosingPatient',
  [...path.toPatient, 'child'],
  /Пациент: Демидов Михаил, 7 лет/,
);
export const Topics = variant('choosingTopics', [...path.toTopics, 'topic'], /Вы выбрали 1 тему/);
export const Description = variant('describing', path.toForm, /Что вас беспокоит/);
export const EveryTypeOfField = variant('describing', [...path.toTherapist, 'loadSteps:everyField'], /Почта/);

export const Time = { ...variant('choosingTime.picking', [...path.toTime, 'time'], /Громов/), tags: ['visual'] };
export const TimeInVladivostok = {
  ...variant('choosingTime.picking', [...path.toTime, 'time'], /МСК\+7[^]*00:30 по вашему времени/),
  ...inVladivostok,
};
export const LoadingTheSlots = timeWith(neverAnswer(calls.availableSlots), /11[^]*Загруз/);
export const SlotsNotLoaded = timeWith(refuse(calls.availableSlots, 500), /доступные интервалы[^]*Повторить/);
export const DatesNotLoaded = timeWith(refuse(calls.availableDates, 500), /доступные даты[^]*Повторить/);
export const NoFreeDates = timeWith(answer(calls.availableDates, sample.list([])), /Нет доступных дат/);
export const NoFreeSlotsThatDay = timeWith(answer(calls.availableSlots, sample.list([])), /Посмотреть 11 марта/);
export const BackEndThatNamesNoDoctors = timeWith(
  answer(calls.availableSlots, ({ consultation_date: day }) =>
    sample.list(slotsOn(day).map(({ id, timeStart, enabled }) => ({ id, timeStart, enabled }))),
  ),
  /21:30/,
);
export const Psychologists = variant('choosingTime.picking', path.toPsychologists, /Тихонов/);
export const LoadingTheDoctor = state('choosingTime.doctor.loading');
export const DoctorNotLoaded = state('choosingTime.doctor.failed');
export const Doctor = variant('choosingTime.doctor.shown', path.toPsychologist, /Тихонов/);
export const SavingTheFavourite = state('choosingTime.doctor.savingFavourite');
export const OneDoctor = variant(
  'choosingTime.picking',
  [...path.toPsychologist, 'chooseDoctor'],
  /19:00[^]*Другие врачи/,
);

export const Review = variant('reviewing', path.toReview, /Демидова/);
export const ReviewForAChild = variant('reviewing', path.toChildReview, /Демидов Михаил, 7 лет/);
export const ReviewWithLongText = variant('reviewing', [...path.toForm, 'describeAtLength', 'time', 'next'], /связано/);
export const ReviewWithAPrice = variant('reviewing', path.toPaidReview, /К оплате 1 490 ₽/);
export const Submitting = variant('submitting', [...path.toReview, 'submit'], /Демидова/);
export const SlotTaken = variant('choosingTime.picking', submitted('slotTaken'), /Это время уже недоступно[^]*Громов/);
export const FieldRefused = variant('describing', submitted('fieldRefused'), /Уберите из описания/);
export const CardUsedUp = variant('service.choosing', submitted('cardUsedUp'), /не осталось консультаций/);
export const BookingRefused = variant('reviewing', submitted('tooMany'), /Слишком много попыток/);
export const ResultUnknown = variant('unconfirmed', submitted('timeout'), /создалась ли запись/);

export const AwaitingPayment = { ...variant('payment.awaiting', path.toBill, /Демидова/), tags: ['visual'] };
export const OpeningTheBank = state('payment.opening');
export const BankNotOpened = variant('payment.awaiting', [...path.toBill, 'pay', 'pay:offline'], /Нет подключения/);
export const AtTheBank = state('payment.atBank');
export const CheckingThePayment = state('payment.checking.asking');
export const WaitingToCheckAgain = state('payment.checking.pausing');
export const PaymentFailed = state('payment.failed');
export const PaymentUnconfirmed = state('payment.unconfirmed');
export const SlotLostBeforePaying = state('payment.slotLost');
export const SlotLostAfterPaying = variant(
  'payment.slotLost',
  [...path.toBank, 'returnAsPaid', 'checkPayment:paidButSlotLost'],
  /платить снова не нужно/,
);
export const AskingToCancel = state('payment.cancelling.asking');
export const Cancelling = state('payment.cancelling.sending');
export const Cancelled = state('cancelled');

export const ResumingATask = state('resuming');
export const UnpaidTaskResumed = variant('payment.awaiting', path.toUnpaidTask, /Оплата пока не поступила/);

export const AnsweringClientCare = variant('answeringClientCare', path.toClientCareAnswer, /По обращению\s+№ 987/);
export const Booked = variant('booked', submitted('booked'), /Демидова/);
export const BookedFromVladivostok = { ...variant('booked', submitted('booked'), /17:30 МСК/), ...inVladivostok };

export const JourneyPlainBooking = journeyStory(booking, journeys.plain);
export const JourneySlotTakenAtSubmit = journeyStory(booking, journeys.slotTaken);
export const JourneyReplyLostThenFound = journeyStory(booking, journeys.replyLost);
export const JourneyCardUsedUpThenAnother = journeyStory(booking, journeys.otherCard);
export const JourneyBookingForAChild = journeyStory(booking, journeys.child);
export const JourneyPsychology = journeyStory(booking, journeys.psychology);
export const JourneyPaymentFailedThenPaid = journeyStory(booking, journeys.paymentFailed);
export const JourneyPaymentConfirmedLate = journeyStory(booking, journeys.paymentLate);
export const JourneySlotLostWhilePaying = journeyStory(booking, journeys.slotLostWhilePaying);
export const JourneyUnpaidTaskCancelled = journeyStory(booking, journeys.unpaidCancelled);
export const JourneyUnfinishedTaskResumed = journeyStory(booking, journeys.unfinished);
export const JourneyClientCareFollowUp = journeyStory(booking, journeys.clientCare);

export const GeneratedPaths = generatedPathsStory(booking);
