export const paths = {
  auth: '/auth',
  tasks: '/lk/tasks',
  task: (id: number) => `/lk/tasks/${id}`,
  booking: '/lk/tasks/get',
  bookingWithCard: (cardId: number) => `/lk/tasks/get?cardClientId=${cardId}`,
  bookingOfService: (cardId: number, serviceId: number) =>
    `/lk/tasks/get?cardClientId=${cardId}&serviceId=${serviceId}`,
  cards: '/lk/cards',
  addMember: (cardId: number) => `/lk/cards/${cardId}/add-user`,
  tariffs: '/lk/tariffs',
  profile: '/lk/profile',
  editProfile: '/lk/profile/edit',
  family: '/lk/profile/family',
  security: '/lk/profile/security',
  appearance: '/lk/profile/appearance',
  support: '/lk/support',
};
