const SAMPLE_RATE = 4000;

const ascii = (text: string) => new TextEncoder().encode(text);

/** The address of a quiet 220 Hz tone: a mono 8-bit WAV file made on the spot. */
export function toneUrl(seconds: number): string {
  const samples = Uint8Array.from(
    { length: seconds * SAMPLE_RATE },
    (_, index) => 128 + 4 * Math.sin((2 * Math.PI * 220 * index) / SAMPLE_RATE),
  );
  const parts = [
    ascii('RIFF'),
    Uint32Array.of(36 + samples.length),
    ascii('WAVEfmt '),
    Uint32Array.of(16),
    Uint16Array.of(1, 1),
    Uint32Array.of(SAMPLE_RATE, SAMPLE_RATE),
    Uint16Array.of(1, 8),
    ascii('data'),
    Uint32Array.of(samples.length),
    samples,
  ];
  return URL.createObjectURL(new Blob(parts, { type: 'audio/wav' }));
}

export const BROKEN_RECORDING = 'data:audio/wav,not-a-recording';
