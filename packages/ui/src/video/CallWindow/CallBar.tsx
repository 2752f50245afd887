import { Maximize2, PhoneOff } from 'lucide-react';
import { Button } from '../../actions/Button/Button.tsx';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import type { CallScene } from './call-scene.ts';
import { CallTimer } from './CallTimer.tsx';
import * as styles from './CallWindow.css.ts';

/** A call that has been put aside. It stays in sight, since the microphone may be on. */
export function CallBar({ view, onCommand, onRestore }: CallScene & { onRestore: () => void }) {
  const { stage, talkingSince } = view;
  return (
    <section className={styles.bar} aria-label="Звонок" data-theme="dark">
      <Button variant="quiet" size="compact" icon={Maximize2} autoFocus onPress={onRestore}>
        {stage === 'incoming' ? 'Вам звонят' : 'К звонку'}
      </Button>
      {stage === 'talking' && talkingSince !== undefined && <CallTimer since={talkingSince} />}
      {stage === 'reconnecting' && <span role="status">Нет связи</span>}
      <IconButton
        icon={PhoneOff}
        label={stage === 'incoming' ? 'Отклонить' : 'Завершить звонок'}
        onPress={() => onCommand({ type: 'HANG_UP' })}
      />
    </section>
  );
}
