import { CircleDot, MicOff } from 'lucide-react';
import { Avatar } from '../../display/Avatar/Avatar.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import type { CallScene } from './call-scene.ts';
import { PARTNER_ROLES, progressOf } from './call-wording.ts';
import { DeviceNotice, PhoneFallback } from './CallNotices.tsx';
import { CallTimer } from './CallTimer.tsx';
import * as styles from './CallWindow.css.ts';
import { OwnPicture } from './OwnPicture.tsx';
import { useStreamRef } from './stream-ref.ts';

export function CallStage(scene: CallScene) {
  const { view, partner, localStream, remoteStream } = scene;
  const { stage, side, call, switches, talkingSince } = view;
  const remoteRef = useStreamRef(remoteStream);
  const other = stage === 'talking' ? call?.otherDevices : undefined;
  const role = PARTNER_ROLES[side];
  // A patient whose microphone is refused never gets past this point.
  const isPatientSettingUp = side === 'staff' && stage === 'waiting' && call?.status === 'answered';
  const silences = [
    other && !other.microphone && `${role} выключил микрофон`,
    !switches.microphone && 'Вас не слышно: микрофон выключен',
  ].filter((line) => typeof line === 'string');

  return (
    <>
      <DeviceNotice view={view} />
      <div className={styles.frame.stage} data-theme="dark">
        {other?.camera ? (
          <video
            ref={remoteRef}
            className={styles.otherPicture}
            aria-label="Видео собеседника"
            autoPlay
            playsInline
            muted
          />
        ) : (
          <Avatar name={partner?.name ?? ''} size="huge" />
        )}
        <Text role="status">{progressOf(view) ?? (!other?.camera && `${role} говорит без видео`)}</Text>
        {switches.camera && <OwnPicture stream={localStream} place="corner" />}
        <div className={styles.marks.top}>
          {talkingSince !== undefined && (
            <span className={styles.mark}>
              <CallTimer since={talkingSince} />
            </span>
          )}
          {call?.isRecorded && (
            <span className={styles.mark}>
              <Icon glyph={CircleDot} size="small" tone="danger" />
              Запись
            </span>
          )}
        </div>
        <div className={styles.marks.bottom} aria-live="polite">
          {silences.map((line) => (
            <span key={line} className={styles.mark}>
              <Icon glyph={MicOff} size="small" tone="warning" />
              {line}
            </span>
          ))}
        </div>
      </div>
      {(stage === 'reconnecting' || isPatientSettingUp) && <PhoneFallback {...scene} />}
    </>
  );
}
