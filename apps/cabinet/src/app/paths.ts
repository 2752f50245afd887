export const paths = {
  auth: '/auth',
  tasks: '/lk/tasks',
  task: (id: number) => `/lk/tasks/${id}`,
  booking: '/lk/tasks/get',
  bookingWithCard: (cardId: number) => `/lk/tasks/get?cardClientId=${cardId}`,
  cards: '/lk/cards',
  profile: '/lk/profile',
  support: '/lk/support',
};
