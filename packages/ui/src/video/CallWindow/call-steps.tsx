import type { CallCommand, CallStage as Stage } from '@medcabinet/domain';
import { Phone, PhoneOff, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../../actions/Button/Button.tsx';
import { ButtonLink } from '../../actions/ButtonLink/ButtonLink.tsx';
import { Banner } from '../../display/Banner/Banner.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import type { DialogProps } from '../../overlays/Dialog/dialog-props.ts';
import type { CallScene } from './call-scene.ts';
import { outcomeOf } from './call-wording.ts';
import { CallControls } from './CallControls.tsx';
import { PhoneFallback } from './CallNotices.tsx';
import { CallStage } from './CallStage.tsx';
import { DeviceCheck } from './DeviceCheck.tsx';
import { IncomingCall } from './IncomingCall.tsx';

interface Step extends Pick<DialogProps, 'title' | 'description' | 'actions' | 'size' | 'children'> {
  /** What Escape and the corner button send. Without it they put the call aside, and never end it. */
  dismissal?: CallCommand;
}

const HANG_UP = { type: 'HANG_UP' } as const;
const CLOSE = { type: 'CLOSE' } as const;

/** Keyed by its label, so that the focus never stays on a button that has come to mean something else. */
function action(
  { onCommand }: CallScene,
  label: string,
  command: CallCommand,
  look: Partial<ButtonProps> = {},
): ReactNode {
  return (
    <Button key={label} {...look} onPress={() => onCommand(command)}>
      {label}
    </Button>
  );
}

function answering(scene: CallScene): Step {
  const { stage, call, switches } = scene.view;
  const accept = (label: string, withCamera: boolean) =>
    action(
      scene,
      label,
      { type: 'ACCEPT', withCamera },
      {
        variant: withCamera ? 'primary' : 'secondary',
        icon: withCamera ? Video : Phone,
        fullWidth: true,
        isPending: stage === 'joining' && switches.camera === withCamera,
      },
    );
  const refuse = (label: string) =>
    action(scene, label, HANG_UP, { variant: 'danger', icon: PhoneOff, fullWidth: true });
  const children = <IncomingCall {...scene} />;
  return call?.isElsewhere
    ? {
        title: 'Звонок уже идёт',
        description: 'Он открыт в другой вкладке или на другом устройстве, либо страница была перезагружена.',
        actions: [refuse('Завершить звонок'), accept('Продолжить без видео', false), accept('Продолжить здесь', true)],
        children,
      }
    : {
        title: 'Входящий звонок',
        actions: [refuse('Отклонить'), accept('Ответить без видео', false), accept('Ответить', true)],
        children,
      };
}

function checking(scene: CallScene): Step {
  const { stage, side, call } = scene.view;
  const isTrial = side === 'patient' && !call;
  const leave = isTrial
    ? action(scene, 'Готово', HANG_UP, { variant: stage === 'checking' ? 'primary' : 'quiet' })
    : action(scene, call ? 'Завершить звонок' : 'Отмена', HANG_UP, { variant: 'quiet' });
  return {
    title: 'Проверка камеры и звука',
    description: call
      ? `Вас пока не видно и не слышно.${stage === 'checking' ? ' Нажмите «Начать разговор».' : ''}`
      : 'Вас никто не видит и не слышит.',
    actions: [
      leave,
      stage === 'blocked' && action(scene, 'Проверить снова', { type: 'RETRY' }),
      stage === 'checking' &&
        !isTrial &&
        action(scene, call ? 'Начать разговор' : 'Позвонить', { type: 'START' }, { icon: Phone }),
    ],
    dismissal: call ? undefined : HANG_UP,
    children: <DeviceCheck {...scene} />,
  };
}

function talking(scene: CallScene): Step {
  return {
    title: scene.partner?.name ?? 'Звонок',
    size: 'wide',
    actions: <CallControls {...scene} canHangUp />,
    children: <CallStage {...scene} />,
  };
}

function leaving(scene: CallScene): Step {
  return {
    title: 'Завершаем звонок…',
    description: 'Камера и микрофон выключены.',
    actions: action(scene, 'Понятно', CLOSE),
    dismissal: CLOSE,
  };
}

function ended(scene: CallScene): Step {
  const { side, call, talkingSince } = scene.view;
  const { title, text, isMishap } = outcomeOf(scene.view);
  const owesRecording = side === 'staff' && call?.isRecorded && talkingSince !== undefined;
  const { partner, chatHref } = scene;
  const wasUnanswered = side === 'patient' && (call?.ending === 'missed' || call?.ending === 'rejected');
  const toChat = chatHref && [
    action(scene, 'Понятно', CLOSE, { variant: 'quiet' }),
    <ButtonLink key="chat" href={chatHref} onPress={() => scene.onCommand(CLOSE)}>
      Открыть чат
    </ButtonLink>,
  ];
  return {
    ...leaving(scene),
    ...(wasUnanswered && toChat && { actions: toChat }),
    title,
    description: text,
    children: (
      <>
        {wasUnanswered && partner && (
          <Text weight="strong">{[partner.name, partner.detail].filter(Boolean).join(' · ')}</Text>
        )}
        {isMishap && <PhoneFallback {...scene} />}
        {owesRecording && <Banner>Приложите запись в чат, пока консультация не завершена.</Banner>}
      </>
    ),
  };
}

/** What the window holds at each stage. A stage with none has no window. */
export const STEPS: Record<Stage, ((scene: CallScene) => Step) | undefined> = {
  idle: undefined,
  incoming: answering,
  elsewhere: answering,
  joining: answering,
  acquiring: checking,
  blocked: checking,
  checking,
  dialing: talking,
  waiting: talking,
  connecting: talking,
  talking,
  reconnecting: talking,
  leaving,
  ended,
  closed: undefined,
};
