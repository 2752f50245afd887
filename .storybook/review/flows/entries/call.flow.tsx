import type { VideoCall } from '@medcabinet/domain';
import { callViewOf, createCallMachine } from '@medcabinet/flows';
import { CallWindow, Page } from '@medcabinet/ui';
import { CallScreen } from '../../../../apps/cabinet/src/video/CallScreen.tsx';
import { defineFlow, refusal } from '../model/flow.ts';
import { click, press } from '../stage/gestures.ts';

const ringing: VideoCall = {
  id: 1,
  taskId: 1042,
  status: 'ringing',
  doctor: { name: 'Елена Орлова', speciality: 'Терапевт' },
  isRecorded: false,
  isElsewhere: false,
  otherDevices: { microphone: true, camera: false },
};
const answered: VideoCall = { ...ringing, status: 'answered' };
const elsewhere: VideoCall = { ...answered, isElsewhere: true };
const finished: VideoCall = { ...ringing, status: 'ended', ending: 'finished', seconds: 312 };
const missed: VideoCall = { ...ringing, status: 'ended', ending: 'missed' };

const patient = { partner: { name: 'Анна Демидова' }, phone: '+7(900)000-0001' };
const nothing = () => {};

type Situated = { context: { call?: VideoCall } };
const isRinging = ({ context }: Situated) => context.call?.status === 'ringing';
const isAnswered = ({ context }: Situated) => context.call?.status === 'answered';

export const call = defineFlow({
  id: 'call',
  title: 'Call',
  summary: 'A doctor calls a patient. Each checks the devices before the other can see or hear anything.',
  createMachine: ({ pending, now }) =>
    createCallMachine({
      dial: pending,
      join: pending,
      hangUp: pending,
      openDevices: pending,
      setDevices: nothing,
      connect: nothing,
      release: nothing,
      now,
    }),
  scene: { path: '/lk/tasks' },
  render: ({ snapshot, send }) => (
    <Page title="Любая страница кабинета">
      {snapshot.context.side === 'patient' ? (
        <CallScreen snapshot={snapshot} send={send} />
      ) : (
        <CallWindow view={callViewOf(snapshot)} onCommand={send} {...patient} />
      )}
    </Page>
  ),

  moves: {
    ring: { label: 'The doctor calls', event: { type: 'BEGIN', side: 'patient', call: ringing } },
    reload: { label: 'The page is reloaded in a call', event: { type: 'BEGIN', side: 'patient', call: elsewhere } },
    trial: { label: 'The patient checks her devices', event: { type: 'BEGIN', side: 'patient' } },
    desk: { label: 'At the desk, the doctor prepares to call', event: { type: 'BEGIN', side: 'staff' } },
    accept: {
      label: 'Answer',
      event: { type: 'ACCEPT', withCamera: true },
      perform: press(/^(Ответить|Продолжить здесь)$/),
    },
    acceptSound: {
      label: 'Answer without video',
      event: { type: 'ACCEPT', withCamera: false },
      perform: press(/без видео$/),
    },
    start: { label: 'Start', event: { type: 'START' }, perform: press(/^(Начать разговор|Позвонить)$/) },
    negotiating: { label: 'The other side is ready', event: { type: 'NEGOTIATING' } },
    connected: { label: 'The connection is made', event: { type: 'CONNECTED' } },
    hangUp: {
      label: 'Hang up',
      event: { type: 'HANG_UP' },
      perform: press(/^(Отклонить|Завершить звонок|Отмена|Готово)$/),
    },
    close: { label: 'Close', event: { type: 'CLOSE' }, perform: press('Понятно') },
    retry: { label: 'Try the devices again', event: { type: 'RETRY' }, perform: press('Проверить снова') },
    microphone: {
      label: 'Switch the microphone',
      event: { type: 'TOGGLE', device: 'microphone' },
      perform: press(/ключить микрофон$/),
    },
    record: {
      label: 'Say that it is recorded',
      event: { type: 'TOGGLE_RECORDING' },
      perform: click('checkbox', 'Я записываю разговор'),
    },
    interrupted: { label: 'The connection breaks', event: { type: 'INTERRUPTED' } },
    unplugged: {
      label: 'The camera is unplugged',
      event: { type: 'DEVICE_LOST', device: 'camera', problem: 'missing' },
    },
    unanswered: { label: 'It rings out', event: { type: 'CALL_CHANGED', call: missed }, when: isRinging },
    recorded: {
      label: 'It is a recorded call',
      event: { type: 'CALL_CHANGED', call: { ...ringing, isRecorded: true } },
      when: (snapshot) => snapshot.matches('incoming'),
    },
    otherMutes: {
      label: 'The other side mutes',
      event: { type: 'CALL_CHANGED', call: { ...answered, otherDevices: { microphone: false, camera: false } } },
      when: (snapshot) => snapshot.matches({ here: { equipped: 'talking' } }),
    },
    otherHangsUp: {
      label: 'The other side hangs up',
      event: { type: 'CALL_CHANGED', call: finished },
      when: isAnswered,
    },
    otherTab: {
      label: 'Another tab takes the call',
      event: { type: 'CALL_CHANGED', call: elsewhere },
      when: ({ context }) => context.call !== undefined,
    },
  },

  outcomes: {
    join: {
      joined: { label: 'The call is hers', gives: answered },
      late: { label: 'It has just rung out', gives: missed },
    },
    openDevices: {
      ready: { label: 'Both work', gives: {} },
      noCamera: { label: 'There is no camera', gives: { camera: 'missing' } },
      denied: { label: 'Permission is denied', gives: { microphone: 'denied', camera: 'denied' } },
    },
    dial: {
      ringing: { label: 'It rings', gives: ringing },
      busy: refusal('The patient is in another call', 'conflict', undefined, {
        message: 'Пациент сейчас разговаривает с другим специалистом. Позвоните позже.',
      }),
    },
    hangUp: { ended: { label: 'The call is ended', gives: finished } },
  },

  looks: {
    idle: { title: 'No call', shows: /Любая страница кабинета/ },
    incoming: { title: 'Incoming call', shows: /Входящий звонок/ },
    elsewhere: { title: 'In another tab', shows: /Звонок уже идёт/ },
    joining: { title: 'Answering', shows: /без видео/ },
    'here.acquiring': { title: 'Asking for the devices', shows: /нажмите «Разрешить»/ },
    'here.blocked': { title: 'No microphone', shows: /по телефону[^]*Проверить снова/ },
    'here.equipped.checking': { title: 'Device check', shows: /Проверить динамик/ },
    'here.equipped.dialing': { title: 'Dialling', shows: /Набираем/ },
    'here.equipped.waiting': { title: 'Waiting', shows: /Ждём врача|Звоним пациенту|Пациент ответил/ },
    'here.equipped.connecting': { title: 'Connecting', shows: /Соединяем/ },
    'here.equipped.talking': { title: 'Talking', shows: /говорит без видео[^]*\d:\d\d/ },
    'here.equipped.reconnecting': { title: 'Reconnecting', shows: /Связь прервалась[^]*по телефону/ },
    leaving: { title: 'Hanging up', shows: /Завершаем звонок/ },
    ended: { title: 'Ended', shows: /Понятно/ },
    closed: { title: 'Closed', shows: /Любая страница кабинета/ },
  },

  situation: ({ context: { side, call: shown } }) => [side, shown?.status, shown?.isElsewhere],
});
