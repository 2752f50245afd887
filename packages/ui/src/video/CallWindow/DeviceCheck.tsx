import { VideoOff, Volume2 } from 'lucide-react';
import { Button } from '../../actions/Button/Button.tsx';
import { Checkbox } from '../../fields/Checkbox/Checkbox.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Spinner } from '../../foundations/Spinner/Spinner.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import type { CallScene } from './call-scene.ts';
import { CallControls } from './CallControls.tsx';
import { DeviceNotice, FailureNotice, PhoneFallback } from './CallNotices.tsx';
import * as styles from './CallWindow.css.ts';
import { playTestSound } from './chime.ts';
import { MicrophoneLevel } from './MicrophoneLevel.tsx';
import { OwnPicture } from './OwnPicture.tsx';

export function DeviceCheck(scene: CallScene) {
  const { view, localStream, onCommand } = scene;
  if (view.stage === 'blocked') {
    return (
      <>
        <DeviceNotice view={view} />
        <PhoneFallback {...scene} />
      </>
    );
  }
  if (view.stage === 'acquiring') {
    return (
      <div className={styles.frame.preview} data-theme="dark">
        <Spinner />
        <Text role="status">Если браузер спросит о микрофоне и камере, нажмите «Разрешить»</Text>
      </div>
    );
  }
  return (
    <>
      <FailureNotice view={view} />
      <DeviceNotice view={view} />
      <div className={styles.frame.preview} data-theme="dark">
        {view.switches.camera ? (
          <OwnPicture stream={localStream} place="whole" />
        ) : (
          <>
            <Icon glyph={VideoOff} size="large" />
            <Text>Камера выключена</Text>
          </>
        )}
      </div>
      <CallControls {...scene} />
      {view.switches.microphone && <MicrophoneLevel stream={localStream} />}
      <Button variant="quiet" size="compact" icon={Volume2} onPress={playTestSound}>
        Проверить динамик
      </Button>
      {view.side === 'staff' && !view.call && (
        <Checkbox
          label="Я записываю разговор"
          description="Пациент увидит предупреждение до ответа. Кабинет сам не записывает: приложите свою запись в чат."
          value={view.willRecord}
          onChange={() => onCommand({ type: 'TOGGLE_RECORDING' })}
        />
      )}
    </>
  );
}
