import type { CallView, VideoCall } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { CallWindow, type CallWindowProps } from './CallWindow.tsx';
import { drawnCamera } from './drawn-camera.fixtures.ts';

const call: VideoCall = {
  id: 1,
  taskId: 1042,
  status: 'answered',
  doctor: { name: 'Елена Орлова' },
  isRecorded: false,
  isElsewhere: false,
  otherDevices: { microphone: true, camera: true },
};

function viewAt(stage: CallView['stage'], more: Partial<CallView> = {}): CallView {
  const switches = { microphone: true, camera: true };
  return { stage, side: 'patient', call, switches, problems: {}, willRecord: false, isLost: false, ...more };
}

/** A `talkingSince` in these stories counts from now, whatever the clock is frozen at. */
function WithCameras({ view, ...rest }: CallWindowProps) {
  const [{ now, ...streams }] = useState(() => ({
    now: Date.now(),
    localStream: drawnCamera('#d9cfc1', '#8a7560'),
    remoteStream: drawnCamera('#c5dcd8', '#4f817b'),
  }));
  return (
    <CallWindow {...streams} {...rest} view={{ ...view, talkingSince: view.talkingSince && now + view.talkingSince }} />
  );
}

const meta = {
  title: 'Patterns/Calls/CallWindow',
  component: CallWindow,
  render: (args) => <WithCameras {...args} />,
  args: {
    view: viewAt('incoming'),
    partner: { name: 'Елена Орлова', detail: 'Терапевт' },
    phone: '8 800 000-00-00',
    onCommand: fn(),
  },
  parameters: {
    docs: { story: { inline: false, height: '44rem' } },
    guide: {
      use: 'Draws a call for a patient or for staff: the ring, the device check, the talk and the outcome. Mount it above the routes, so that the call outlives a change of page.',
      keyboard: { Escape: 'Puts the call aside. It never ends one.', Tab: 'Moves between the buttons.' },
      accessibility: [
        'A ring takes the focus to the window, not to a button, so typing cannot answer or reject it.',
        'Every control says in words what it will do.',
        'Waiting, a lost connection and a muted microphone are announced; the timer is not.',
      ],
    },
  },
} satisfies Meta<typeof CallWindow>;

export default meta;
type Story = StoryObj<typeof meta>;

const button = (name: string) => screen.findByRole('button', { name });
const says = (text: RegExp) => async () => expect(await screen.findByRole('dialog')).toHaveTextContent(text);
const talkingSince = -125_000;

export const IncomingAndRecorded: Story = {
  tags: ['visual'],
  args: { view: viewAt('incoming', { call: { ...call, status: 'ringing', isRecorded: true } }) },
  play: async ({ args, userEvent }) => {
    await says(/Разговор записывается/)();
    await userEvent.keyboard('{Enter} ');
    await expect(args.onCommand).not.toHaveBeenCalled();
  },
};

export const LongName: Story = {
  args: {
    partner: {
      name: 'Александра-Виктория Константинопольская-Преображенская',
      detail: 'Врач-оториноларинголог, сурдолог, кандидат медицинских наук',
    },
  },
};

export const DeviceCheck: Story = {
  tags: ['visual'],
  args: { view: viewAt('checking') },
  play: says(/Вас пока не видно и не слышно/),
};

export const StaffAboutToDial: Story = {
  args: { view: viewAt('checking', { side: 'staff', call: undefined, willRecord: true }) },
  play: says(/Пациент увидит предупреждение/),
};

export const Talking: Story = {
  tags: ['visual'],
  args: { view: viewAt('talking', { talkingSince, call: { ...call, isRecorded: true } }) },
  play: async () => {
    await expect(await screen.findByRole('timer')).toHaveTextContent('2:05');
    await waitFor(() => expect(screen.getByLabelText('Видео собеседника')).toHaveProperty('videoWidth', 640));
  },
};

export const SoundOnlyAndMuted: Story = {
  args: {
    view: viewAt('talking', {
      talkingSince,
      switches: { microphone: false, camera: false },
      problems: { camera: 'missing' },
      call: { ...call, otherDevices: { microphone: false, camera: false } },
    }),
  },
  play: says(/Камера не найдена.*Врач говорит без видео.*Врач выключил микрофон.*Вас не слышно/),
};

export const PutAside: Story = {
  args: { view: viewAt('talking', { talkingSince }) },
  play: async ({ args, userEvent }) => {
    await userEvent.click(await button('Свернуть'));
    await userEvent.click(await button('К звонку'));
    await screen.findByRole('dialog');
    await userEvent.keyboard('{Escape}');
    await expect(await button('К звонку')).toHaveFocus();
    await expect(args.onCommand).not.toHaveBeenCalled();
  },
};

export const PatientDidNotAnswer: Story = {
  args: {
    view: viewAt('ended', { side: 'staff', call: { ...call, status: 'ended', ending: 'missed' } }),
    phone: '+7(900)000-0002',
  },
  play: async () => expect(await screen.findByRole('link')).toHaveAttribute('href', 'tel:+79000000002'),
};

export const MissedByThePatient: Story = {
  args: { view: viewAt('ended', { call: { ...call, status: 'ended', ending: 'missed' } }), chatHref: '/lk/tasks/1042' },
  play: async ({ args, userEvent }) => {
    await userEvent.click(await screen.findByRole('link', { name: 'Открыть чат' }));
    await expect(args.onCommand).toHaveBeenCalledWith({ type: 'CLOSE' });
  },
};
