import type { EcgCalibration } from '@medcabinet/domain';

export const calibration: EcgCalibration = { sampleRate: 500, unit: 'mV' };

/** P, Q, R, S and T as bell curves: seconds from the R peak, width in seconds, height in millivolts. */
const WAVES = [
  [-0.17, 0.022, 0.14],
  [-0.028, 0.008, -0.12],
  [0, 0.01, 1.25],
  [0.028, 0.009, -0.28],
  [0.25, 0.045, 0.3],
] as const;

/** A synthesised trace, not a person's: regular beats on a slowly wandering baseline. */
export function synthesizeEcg(seconds: number, pulse = 75): Float32Array {
  const period = 60 / pulse;
  const squeeze = Math.sqrt(period / 0.8);
  return Float32Array.from({ length: seconds * calibration.sampleRate }, (_, index) => {
    const time = index / calibration.sampleRate;
    const fromPeak = (time % period) - period * 0.4;
    const beat = WAVES.reduce(
      (sum, [at, width, height]) => sum + height * Math.exp(-(((fromPeak / squeeze - at) / width) ** 2) / 2),
      0,
    );
    return beat + 0.035 * Math.sin(time * 1.3);
  });
}
