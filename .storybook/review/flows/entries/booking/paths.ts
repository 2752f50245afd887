export const toTherapist = ['start:card', 'therapist', 'next'];
export const toForm = [...toTherapist, 'loadSteps:usual'];
export const toTime = [...toForm, 'describe'];
export const toReview = [...toTime, 'time', 'next'];

export const toPatient = ['start:card', 'paediatrician', 'next', 'loadSteps:family'];
export const toChildReview = [...toPatient, 'child', 'next', 'describe', 'time', 'next'];

export const toTopics = ['start:card', 'psychologist', 'next', 'loadSteps:psychology'];
export const toPsychologists = [...toTopics, 'topic', 'next'];
export const toPsychologist = [...toPsychologists, 'aboutPsychologist', 'loadDoctor:loaded'];

export const toPaidReview = [...toTherapist, 'loadSteps:paid', 'describe', 'time', 'next'];
export const toBill = [...toPaidReview, 'submit', 'book:awaitsPayment'];
export const toBank = [...toBill, 'pay', 'pay:opened'];
export const toUnpaidTask = ['start:unpaid', 'loadRemainingSteps:usual', 'checkPayment:unpaid'];

export const toClientCareAnswer = ['start:clientCare', ...toReview.slice(1), 'submit', 'book:booked'];
