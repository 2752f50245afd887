/** The other side fell silent after it may have taken the message, so sending it again could deliver it twice. */
export class UnknownOutcome extends Error {}
