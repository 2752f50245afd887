import type { Instant } from '@medcabinet/domain';
import type { Database } from './database/database.ts';
import type { EventBus } from './events/event-bus.ts';
import type { FileStore } from './files/file-store.ts';
import type { MailPort } from './mail/mail-port.ts';
import type { SmsPort } from './sms/sms-port.ts';
import type { Settings } from './startup/settings.ts';

/** Everything outside the code that a call may touch. */
export interface Services {
  settings: Settings;
  db: Database;
  events: EventBus;
  fileStore: FileStore;
  sms: SmsPort;
  mail: MailPort;
  now: () => Instant;
}
