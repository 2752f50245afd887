import type { Meta } from '@storybook/react-vite';
import { playgroundStory, storyboardStory } from '../stage/review-stories.tsx';
import { generatedPathsStory, journeyStory, stateStory } from '../stage/stories.tsx';
import { call } from './call.flow.tsx';

export default { title: 'Flows/Call', tags: ['!autodocs'] } satisfies Meta;

const answered = ['ring', 'accept', 'join:joined'];
const started = [...answered, 'openDevices:ready', 'start'];
const talking = [...started, 'negotiating', 'connected'];

export const Playground = playgroundStory(call);
export const Storyboard = storyboardStory(call);

export const NoCall = stateStory(call, 'idle');
export const Incoming = stateStory(call, 'incoming');
export const InAnotherTab = stateStory(call, 'elsewhere');
export const Answering = stateStory(call, 'joining');
export const AskingForDevices = stateStory(call, 'here.acquiring');
export const PermissionDenied = stateStory(call, 'here.blocked', {
  via: [...answered, 'openDevices:denied'],
  shows: /Нет доступа к микрофону[^]*8 800 000-00-00/,
});
export const NoCamera = stateStory(call, 'here.equipped.checking', {
  via: [...answered, 'openDevices:noCamera'],
  shows: /Камера не найдена\s+Можно говорить без видео/,
});
export const Dialling = stateStory(call, 'here.equipped.dialing');
export const Waiting = stateStory(call, 'here.equipped.waiting');
export const Connecting = stateStory(call, 'here.equipped.connecting');
export const Talking = stateStory(call, 'here.equipped.talking', { via: talking, shows: /Врач говорит без видео/ });
export const Reconnecting = stateStory(call, 'here.equipped.reconnecting');
export const HangingUp = stateStory(call, 'leaving');
export const Missed = stateStory(call, 'ended', { via: ['ring', 'unanswered'], shows: /Пропущенный звонок/ });
export const Closed = stateStory(call, 'closed');

export const JourneyTalkAndHangUp = journeyStory(call, [
  ...talking,
  'wait:125',
  /2:05/,
  'microphone',
  /Вас не слышно/,
  'hangUp',
  'hangUp:ended',
  /Длительность: 5:12/,
]);

export const JourneyConnectionLost = journeyStory(call, [
  ...talking,
  'interrupted',
  'wait:75',
  'hangUp:offline',
  /Звонок прервался[^]*8 800 000-00-00/,
]);

export const GeneratedPaths = generatedPathsStory(call);
