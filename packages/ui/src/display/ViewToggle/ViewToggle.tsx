import { LayoutGrid, List } from 'lucide-react';
import { SegmentedControl } from '../SegmentedControl/SegmentedControl.tsx';
import * as styles from './ViewToggle.css.ts';

const VIEWS = [
  { value: 'list', label: 'Список', icon: List },
  { value: 'tiles', label: 'Плитка', icon: LayoutGrid },
] as const;

export interface ViewToggleProps {
  value: 'list' | 'tiles';
  onChange: (view: 'list' | 'tiles') => void;
}

/** Chooses a DataTable's view. Hidden on a phone, where both views are the same cards. */
export function ViewToggle(props: ViewToggleProps) {
  return (
    <div className={styles.toggle}>
      <SegmentedControl label="Вид" options={VIEWS} {...props} />
    </div>
  );
}
