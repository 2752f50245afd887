import type { Instant } from '@medcabinet/domain';

/** What gives way to registered patients' codes as the day's cap comes near. */
export type YieldingSms = 'reminder' | 'newNumber';

export interface SmsPort {
  /** `phone` is international digits with no plus. Rejects when the message was not accepted. */
  send(phone: string, text: string, kind?: YieldingSms): Promise<void>;
}

/** Nothing was sent, and nothing of this kind will be until `liftsAt`. */
export class SmsCapReached extends Error {
  readonly liftsAt: Instant;

  constructor(liftsAt: Instant) {
    super('SMS_DAILY_CAP is reached');
    this.liftsAt = liftsAt;
  }
}
