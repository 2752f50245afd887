export const APPLE_LIMITS = {
  records: 15_000_000,
  /** Records of steps, exercise, sleep, pressure, weight and height, which wait in memory for the end of the file. */
  heldRecords: 3_000_000,
  sources: 1000,
  depth: 16,
  /** Of one tag, comment or run of text, and of the DTD. */
  tokenLength: 2 ** 20,
};
