/** Every story lives on Wednesday 10 March 2027, at noon in Moscow. */
export const FROZEN_NOW = Date.parse('2027-03-10T12:00:00+03:00');
