import { bmiOf } from '@medcabinet/domain';
import { BmiGauge, UiProvider } from '@medcabinet/ui';

export function App() {
  return (
    <UiProvider brandColor="#1d4ed8">
      <BmiGauge bmi={bmiOf(71.4, 168)} patient={{ age: 54 }} />
    </UiProvider>
  );
}
