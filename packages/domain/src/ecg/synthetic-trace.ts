/** A wave as a bell curve: seconds from the R peak, width in seconds, height in microvolts. */
export type Wave = readonly [at: number, width: number, height: number];

const ECG_WAVES: Record<'p' | 'q' | 'r' | 's' | 't', Wave> = {
  p: [-0.16, 0.022, 130],
  q: [-0.026, 0.008, -110],
  r: [0, 0.01, 1100],
  s: [0.027, 0.009, -260],
  t: [0.27, 0.045, 280],
};

export interface SyntheticBeat {
  /** In seconds. */
  at: number;
  waves?: readonly Wave[];
}

/** The P and T waves draw closer as the heart speeds up; the complex between them keeps its width. */
const SLOW_WAVE_SECONDS = 0.1;

/** A trace that is nobody's, in microvolts, for the demo, stories and tests. */
export function synthesizeEcg(beats: SyntheticBeat[], seconds: number, rate: number): Float32Array {
  const samples = new Float32Array(Math.round(seconds * rate));
  beats.forEach(({ at: peak, waves = Object.values(ECG_WAVES) }, index) => {
    const interval = Math.abs((beats[index + 1] ?? beats[index - 1] ?? { at: peak + 1 }).at - peak);
    for (const [offset, ownWidth, height] of waves) {
      const squeeze = Math.abs(offset) > SLOW_WAVE_SECONDS ? Math.min(1.2, Math.sqrt(interval / 0.85)) : 1;
      const [centre, width] = [(peak + offset * squeeze) * rate, ownWidth * squeeze * rate];
      for (
        let at = Math.max(0, Math.ceil(centre - 5 * width));
        at < Math.min(samples.length, centre + 5 * width);
        at++
      ) {
        samples[at] = (samples[at] ?? 0) + height * Math.exp(-(((at - centre) / width) ** 2) / 2);
      }
    }
  });
  return samples;
}

/** Beats that quicken and slow a little with each breath. */
export function breathingRhythm(pulse: number, seconds: number, depth = 0.035): SyntheticBeat[] {
  const beats = [];
  for (
    let at = 0.4;
    at < seconds - 0.15;
    at += (60 / pulse) * (1 + depth * Math.sin(1.5 * at) + 0.4 * depth * Math.sin(0.37 * at))
  ) {
    beats.push({ at });
  }
  return beats;
}
