import type { Meta } from '@storybook/react-vite';
import { playgroundStory, storyboardStory } from '../stage/review-stories.tsx';
import { generatedPathsStory, stateStory } from '../stage/stories.tsx';
import { diaryImport as flow } from './diary-import.flow.tsx';

export default { title: 'Flows/Diary import', tags: ['!autodocs'] } satisfies Meta;

export const Playground = playgroundStory(flow);
export const Storyboard = storyboardStory(flow);

export const Reading = stateStory(flow, 'reading');
export const Asking = stateStory(flow, 'asking');
export const Answering = stateStory(flow, 'answering');
export const CheckingOwner = stateStory(flow, 'checkingOwner');
export const Previewing = stateStory(flow, 'previewing');
export const Starting = stateStory(flow, 'starting');
export const Storing = stateStory(flow, 'storing');
export const Stored = stateStory(flow, 'stored');
export const ConfirmingUndo = stateStory(flow, 'confirmingUndo');
export const StartingUndo = stateStory(flow, 'startingUndo');
export const Undoing = stateStory(flow, 'undoing');
export const Undone = stateStory(flow, 'undone');
export const Failed = stateStory(flow, 'failed');
export const Discarding = stateStory(flow, 'discarding');
export const Discarded = stateStory(flow, 'discarded');

export const GeneratedPaths = generatedPathsStory(flow);
