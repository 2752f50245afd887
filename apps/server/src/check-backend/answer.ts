/** What came of one call, over any transport. */
export type Answer =
  | { kind: 'reply'; body: unknown }
  /** A subscription was taken, which is all that can be seen of it without writing. */
  | { kind: 'accepted' }
  | { kind: 'refusal'; status: number | undefined }
  | { kind: 'redirect'; status: number; to: string }
  | { kind: 'notJson' }
  | { kind: 'unpaired' }
  | { kind: 'silence' }
  | { kind: 'unreachable'; cause: string };

export function describeAnswer(answer: Answer): string {
  switch (answer.kind) {
    case 'reply':
    case 'accepted':
      return 'it answered';
    case 'refusal':
      return answer.status ? `it answered ${answer.status}` : 'it answered with an error';
    case 'redirect':
      return `it redirects (${answer.status}) to ${answer.to}, and no redirect is followed`;
    case 'notJson':
      return 'the reply is not JSON';
    case 'unpaired':
      return 'the reply does not repeat the uniqueId of the request';
    case 'silence':
      return 'no answer came in time';
    case 'unreachable':
      return `cannot connect (${answer.cause})`;
  }
}
