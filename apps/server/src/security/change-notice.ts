import { logFault } from '../log-fault.ts';
import type { Services } from '../services.ts';

function send({ sms, mail, settings }: Services, field: 'phone' | 'email', to: string): Promise<void> {
  const supportPhone = settings.config.contacts?.supportPhone;
  const advice = `Если это сделали не вы, обратитесь в поддержку${supportPhone ? `: ${supportPhone}` : '.'}`;
  if (field === 'phone') return sms.send(to, `Номер телефона в вашем личном кабинете изменён. ${advice}`);
  return mail.send({
    to,
    subject: 'Адрес почты в личном кабинете изменён',
    text: `Адрес почты в вашем личном кабинете изменён. Восстановить пароль через этот адрес больше нельзя.\n\n${advice}`,
  });
}

/**
 * Warns the owner if a stranger made the change. The new contact is not named, since the old one may be in other
 * hands by now. Nothing waits for the delivery: an old phone or mailbox is often dead.
 */
export function tellOldContact(services: Services, field: 'phone' | 'email', oldContact: string): void {
  send(services, field, oldContact).catch((error: unknown) => logFault('notice of a contact change', error));
}
