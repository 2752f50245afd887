import * as styles from './CallWindow.css.ts';
import { useStreamRef } from './stream-ref.ts';

/** Mirrored, as people expect to see themselves. */
export function OwnPicture({ stream, place }: { stream?: MediaStream; place: keyof typeof styles.ownPicture }) {
  const ref = useStreamRef(stream);
  return <video ref={ref} className={styles.ownPicture[place]} aria-label="Ваше видео" autoPlay playsInline muted />;
}
