declare global {
  interface Window {
    /** The early script's request for config.json. It resolves with nothing if it failed. */
    earlyConfig?: Promise<Response | undefined>;
  }
}

/** Sent on the document once React has taken the drawn page over, before it has rendered again. */
export const HYDRATED = 'hydrated';
