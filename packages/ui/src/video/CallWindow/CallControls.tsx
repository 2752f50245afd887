import { Mic, MicOff, PhoneOff, Video, VideoOff } from 'lucide-react';
import { Button as AriaButton } from 'react-aria-components';
import { Icon, type Glyph } from '../../foundations/Icon/Icon.tsx';
import type { CallScene } from './call-scene.ts';
import * as styles from './CallWindow.css.ts';

const SWITCHES = [
  { device: 'microphone', name: 'микрофон', on: Mic, off: MicOff },
  { device: 'camera', name: 'камеру', on: Video, off: VideoOff },
] as const;

interface ControlProps {
  icon: Glyph;
  look: keyof typeof styles.disc;
  onPress: () => void;
  children: string;
}

function Control({ icon, look, onPress, children }: ControlProps) {
  return (
    <AriaButton className={styles.control} onPress={onPress}>
      <span className={styles.disc[look]}>
        <Icon glyph={icon} />
      </span>
      {children}
    </AriaButton>
  );
}

/** Each says in words what a press will do, since a crossed-out icon can be read either way. */
export function CallControls({ view, onCommand, canHangUp }: CallScene & { canHangUp?: boolean }) {
  return (
    <div className={styles.controls}>
      {SWITCHES.map(({ device, name, on, off }) => {
        const isOn = view.switches[device];
        return (
          <Control
            key={device}
            icon={isOn ? on : off}
            look={isOn ? 'on' : 'off'}
            onPress={() => onCommand({ type: 'TOGGLE', device })}
          >
            {`${isOn ? 'Выключить' : 'Включить'} ${name}`}
          </Control>
        );
      })}
      {canHangUp && (
        <Control icon={PhoneOff} look="hangUp" onPress={() => onCommand({ type: 'HANG_UP' })}>
          Завершить звонок
        </Control>
      )}
    </div>
  );
}
