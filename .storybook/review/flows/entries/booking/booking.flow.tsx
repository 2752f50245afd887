import { createBookingMachine } from '@medcabinet/flows';
import { BookingScreen } from '../../../../../apps/cabinet/src/booking/BookingScreen.tsx';
import { defineFlow } from '../../model/flow.ts';
import { moves } from './moves.ts';
import { outcomes } from './outcomes.ts';

export const booking = defineFlow({
  id: 'booking',
  title: 'Booking',
  summary: 'A patient chooses a service, says what is wrong, picks a time and books a consultation.',
  createMachine: ({ pending }) => createBookingMachine({ findCard: pending, loadSteps: pending, book: pending }),
  input: { key: 'story' },
  scene: { path: '/lk/tasks/get' },
  render: (props) => <BookingScreen {...props} />,
  moves,
  outcomes,

  looks: {
    findingCard: { title: 'Loading the cards', shows: /Получить консультацию/ },
    cardsFailed: { title: 'Cards not loaded', shows: /Повторить/ },
    noCard: { title: 'No card', shows: /Нет действующей карты/ },
    'service.choosing': { title: 'Card and service', shows: /Семейный/ },
    'service.loadingSteps': { title: 'Loading the steps', shows: /по карте/ },
    unsupported: { title: 'Only through support', shows: /На эту услугу запишет поддержка/ },
    describing: { title: 'Description', shows: /Опишите проблему/ },
    choosingTime: { title: 'Day and time', shows: /Выберите день и время/ },
    reviewing: { title: 'Review', shows: /Проверьте запись/ },
    submitting: { title: 'Booking', shows: /Проверьте запись/ },
    unconfirmed: { title: 'Result unknown', shows: /Мы не знаем, создалась ли запись/ },
    booked: { title: 'Booked', shows: /Вы записаны/ },
  },

  situation: ({ context }) => [context.service?.availability, context.slot !== undefined],
});
