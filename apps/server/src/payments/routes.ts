import { eq } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { notFound, Refusal } from '../calls/refusal.ts';
import type { Services } from '../services.ts';
import { serveDemoCheckout } from './demo/checkout-routes.ts';
import { findPayment, RETURN_PATH, settleIfStale, settleNotified } from './settle.ts';
import { payments } from './tables.ts';
import { notifiedPaymentId } from './yookassa/yookassa.ts';

const MAX_NOTIFICATION_BYTES = 64 * 1024;

/** An open payment gets no hint: the booking then offers both to check it and to go back to the same checkout. */
const TASK_HINTS = {
  paid: '&payment=success',
  disputed: '&payment=success',
  failed: '&payment=fail',
  abandoned: '&payment=fail',
  pending: '',
};

export function servePaymentRoutes(app: FastifyInstance, services: Services): void {
  const { provider } = services.settings.payments;
  const [cabinet = ''] = services.settings.cabinetUrls;

  // A provider has one return address for every outcome, while the cabinet expects to be told which it was.
  app.get<{ Params: { key: string } }>(`${RETURN_PATH}/:key`, async ({ params: { key } }, reply) => {
    const payment = /^[\w-]+$/.test(key) && (await findPayment(services, eq(payments.key, key)));
    if (!payment) return reply.redirect(`${cabinet}/lk/cards`, 303);
    const { id, status, taskId } = await settleIfStale(services, payment);
    if (taskId !== null) return reply.redirect(`${cabinet}/lk/tasks/get?taskId=${taskId}${TASK_HINTS[status]}`, 303);
    const page =
      status === 'failed' || status === 'abandoned' ? 'tariffs?payment-status=fail' : 'cards?payment-status=success';
    return reply.redirect(`${cabinet}/lk/${page}&payment-id=${id}`, 303);
  });

  // Any answer but 200, such as when the provider cannot be asked, makes YooKassa send the notification again.
  app.post('/payments/yookassa', { bodyLimit: MAX_NOTIFICATION_BYTES }, async ({ body }) => {
    if (provider !== 'yookassa') throw notFound();
    const id = notifiedPaymentId(body);
    if (!id) throw new Refusal(400, { message: 'В уведомлении не назван платёж.' });
    await settleNotified(services, id);
    return {};
  });

  if (provider === 'demo') serveDemoCheckout(app, services);
}
