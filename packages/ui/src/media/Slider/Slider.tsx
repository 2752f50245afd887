import { Slider as AriaSlider, SliderThumb, SliderTrack } from 'react-aria-components';
import * as styles from './Slider.css.ts';

interface SliderProps {
  label: string;
  value: number;
  minValue?: number;
  maxValue: number;
  step: number;
  /** How a screen reader says the value. */
  formatOptions: Intl.NumberFormatOptions;
  isDisabled?: boolean;
  onChange: (value: number) => void;
}

export function Slider({ label, ...rest }: SliderProps) {
  return (
    <AriaSlider className={styles.slider} aria-label={label} {...rest}>
      <SliderTrack className={styles.track}>
        {({ state }) => (
          <>
            <div className={styles.rail}>
              <div className={styles.fill} style={{ width: `${state.getThumbPercent(0) * 100}%` }} />
            </div>
            <SliderThumb className={styles.thumb}>
              <span className={styles.knob} />
            </SliderThumb>
          </>
        )}
      </SliderTrack>
    </AriaSlider>
  );
}
