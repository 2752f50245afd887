import { Spinner } from '../../foundations/Spinner/Spinner.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import * as styles from './Loader.css.ts';

export interface LoaderProps {
  /** What is being waited for. */
  label?: string;
  /** The room it takes. */
  fill?: 'line' | 'section' | 'screen';
}

export function Loader({ label = 'Загрузка', fill = 'section' }: LoaderProps) {
  return (
    <div className={styles.fill[fill]} role="status">
      <Spinner />
      <Text size="body" tone="muted">
        {label}
      </Text>
    </div>
  );
}
