import type { FailureReason } from '@medcabinet/domain';

/** How our server reports a refusal. Other back ends vary, and the client reads those too. */
export interface ErrorReply {
  message: string;
  code?: string;
  errors?: Record<string, string[]>;
  attempts_left?: number;
}

/** A GraphQL error carries its HTTP status and the same reply in `extensions`; a health event's error is this. */
export interface SocketErrorReply extends ErrorReply {
  status: number;
}

/** The `code` of each refusal. Only `phone_does_not_exist` is given by the specification. */
export const reasonCodes = {
  wrongCredentials: 'wrong_credentials',
  wrongPassword: 'wrong_password',
  wrongCode: 'wrong_code',
  codeExpired: 'code_expired',
  codeAlreadySent: 'code_already_sent',
  codeRequestFailed: 'code_request_failed',
  phoneNotRegistered: 'phone_does_not_exist',
  phoneAlreadyRegistered: 'phone_already_exists',
  phoneLinkedElsewhere: 'phone_already_linked',
  captchaFailed: 'captcha_failed',
  linkExpired: 'link_expired',
  emailLinkedElsewhere: 'email_already_linked',
  userNotFound: 'user_not_found',
  accountNotActivated: 'account_not_activated',
  wrongCardOrCode: 'wrong_card_or_code',
  cardHasOwner: 'card_has_owner',
  cardNotAdded: 'card_not_added',
  cardNotUsable: 'card_not_usable',
  cardUsedUp: 'card_used_up',
  serviceUnavailable: 'service_unavailable',
  slotTaken: 'slot_taken',
  taskClosed: 'task_closed',
  maintenance: 'maintenance',
} as const satisfies Record<FailureReason, string>;
