export { Tour, type TourProps, type TourSlide } from './Tour/Tour.tsx';
export { WelcomeNote, type WelcomeNoteProps } from './WelcomeNote/WelcomeNote.tsx';
