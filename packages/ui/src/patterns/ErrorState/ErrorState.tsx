import { CircleAlert, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { message as frame, words } from '../state-message.css.ts';
import * as styles from './ErrorState.css.ts';

export interface ErrorStateProps {
  /** What went wrong, in the reader's words. */
  message: string;
  /** Small print: advice, or a reason that support would ask for. */
  detail?: string;
  onRetry?: () => void;
  isRetrying?: boolean;
  /** Another way forward, for when trying again cannot help. */
  action?: ReactNode;
}

/** Stands in place of a section that failed to load. */
export function ErrorState({ message, detail, onRetry, isRetrying, action }: ErrorStateProps) {
  return (
    <div className={frame}>
      <span className={styles.sign}>
        <Icon glyph={CircleAlert} size="large" />
      </span>
      <div className={words} role="alert">
        <Text size="lead" weight="strong">
          {message}
        </Text>
        {detail && detail !== message && (
          <Text size="small" tone="muted">
            {detail}
          </Text>
        )}
      </div>
      {onRetry && (
        <Button variant="secondary" icon={RotateCw} isPending={isRetrying} onPress={onRetry}>
          Повторить
        </Button>
      )}
      {action}
    </div>
  );
}
