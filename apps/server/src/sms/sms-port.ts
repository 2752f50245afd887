export interface SmsPort {
  /** `phone` is international digits with no plus. Rejects when the message was not accepted. */
  send(phone: string, text: string): Promise<void>;
}
