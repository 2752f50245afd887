import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Label, Text } from 'react-aria-components';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import * as styles from './Field.css.ts';

interface FieldNotesProps {
  description: string | undefined;
  error: string | undefined;
}

export function FieldNotes({ description, error }: FieldNotesProps) {
  return (
    <>
      {/* Always present: a live region that arrives together with its text is not announced. */}
      <div aria-live="polite">
        {error && (
          <Text slot="errorMessage" className={styles.error}>
            <span className={styles.errorIcon}>
              <Icon glyph={CircleAlert} size="small" />
            </span>
            {error}
          </Text>
        )}
      </div>
      {description && (
        <Text slot="description" className={styles.description}>
          {description}
        </Text>
      )}
    </>
  );
}

interface FieldLayoutProps extends FieldNotesProps {
  label: string;
  isLabelHidden?: boolean;
  children: ReactNode;
}

/** The inside of a React Aria field: label, control, error and hint. */
export function FieldLayout({ label, isLabelHidden, children, ...notes }: FieldLayoutProps) {
  return (
    <>
      <Label className={isLabelHidden ? styles.hiddenLabel : styles.label}>{label}</Label>
      {children}
      <FieldNotes {...notes} />
    </>
  );
}
