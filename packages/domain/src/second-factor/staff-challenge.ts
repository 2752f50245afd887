export const SECOND_FACTOR_CODE_LENGTH = 6;

/** A sign-in whose password was right, and which waits for a code from the member's authenticator app. */
export interface StaffChallenge {
  login: string;
  /** Good for nothing but presenting the code. */
  ticket: string;
  /** For a member who has no app yet: the key to type into one, and the same as an address for a QR code. */
  enrolment?: { key: string; uri: string };
}
