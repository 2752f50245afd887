import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import { ToggleButton } from 'react-aria-components';
import * as buttonStyles from '../../actions/Button/Button.css.ts';
import * as iconButtonStyles from '../../actions/IconButton/IconButton.css.ts';
import * as styles from './FavouriteToggle.css.ts';

export interface FavouriteToggleProps {
  /** Names the thing and stays the same in both states: «В избранном: консультация № 1042». */
  label: string;
  value: boolean;
  onChange: (isFavourite: boolean) => void;
}

/** A star, because hearts stand for the rating on the same page. */
export function FavouriteToggle({ label, value, onChange }: FavouriteToggleProps) {
  return (
    <ToggleButton
      className={clsx(buttonStyles.button, iconButtonStyles.square, iconButtonStyles.plain)}
      aria-label={label}
      isSelected={value}
      onChange={onChange}
    >
      <Star className={styles.star} strokeWidth={1.75} aria-hidden />
    </ToggleButton>
  );
}
