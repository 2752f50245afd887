import type { Meta } from '@storybook/react-vite';
import { playgroundStory, storyboardStory } from '../../stage/review-stories.tsx';
import { generatedPathsStory, journeyStory, stateStory } from '../../stage/stories.tsx';
import { booking } from './booking.flow.tsx';

export default { title: 'Flows/Booking', tags: ['!autodocs'] } satisfies Meta;

const toForm = ['findCard:card', 'therapist', 'next', 'loadSteps:usual'];
const toReview = [...toForm, 'describe', 'time', 'next'];

export const Playground = playgroundStory(booking);
export const Storyboard = storyboardStory(booking);

export const LoadingTheCards = stateStory(booking, 'findingCard');
export const CardsNotLoaded = stateStory(booking, 'cardsFailed');
export const NoCard = stateStory(booking, 'noCard');
export const Service = stateStory(booking, 'service.choosing');
export const LoadingTheSteps = stateStory(booking, 'service.loadingSteps');
export const OnlyThroughSupport = stateStory(booking, 'unsupported');
export const Description = stateStory(booking, 'describing');
export const Time = stateStory(booking, 'choosingTime', { via: [...toForm, 'describe', 'time'], shows: /Громов/ });
export const Review = stateStory(booking, 'reviewing');
export const Submitting = stateStory(booking, 'submitting');
export const ResultUnknown = stateStory(booking, 'unconfirmed');
export const Booked = stateStory(booking, 'booked');

export const JourneyPlainBooking = journeyStory(booking, [...toReview, 'submit', 'book:booked']);

export const GeneratedPaths = generatedPathsStory(booking);
