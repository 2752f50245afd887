export { Tour, type TourProps, type TourSlide } from './Tour/Tour.tsx';
