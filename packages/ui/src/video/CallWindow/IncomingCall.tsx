import { Avatar } from '../../display/Avatar/Avatar.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import type { CallScene } from './call-scene.ts';
import { FailureNotice, RecordingWarning } from './CallNotices.tsx';
import * as styles from './CallWindow.css.ts';

/** Who calls, before this page has taken the call. */
export function IncomingCall({ view, partner }: CallScene) {
  return (
    <>
      {/* First, so that a low screen cannot hide them under the buttons. */}
      <FailureNotice view={view} />
      <RecordingWarning view={view} />
      {partner && (
        <div className={styles.caller}>
          <span className={styles.halo} data-ringing={view.stage === 'incoming' || undefined}>
            <Avatar name={partner.name} size="huge" />
          </span>
          <Text size="lead" weight="strong">
            {partner.name}
          </Text>
          {partner.detail && <Text tone="muted">{partner.detail}</Text>}
        </div>
      )}
    </>
  );
}
