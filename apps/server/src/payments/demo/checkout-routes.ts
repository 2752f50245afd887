import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Services } from '../../services.ts';
import { cabinetOrigins } from '../../transports/cross-origin.ts';
import { settleNotified } from '../settle.ts';
import { checkoutPage } from './checkout-page.ts';
import { CHECKOUT_PATH, decideCheckout, findCheckout, type DemoCheckout } from './demo-provider.ts';

interface Route {
  Params: { id: string };
  Body: unknown;
}

export function serveDemoCheckout(app: FastifyInstance, services: Services): void {
  function sendPage(reply: FastifyReply, checkout: DemoCheckout | undefined) {
    // A browser holds every redirect that follows a form to the form's policy, and the last one leads to the cabinet.
    const formAction = ["form-action 'self'", ...cabinetOrigins(services.settings)].join(' ');
    const policy = String(reply.getHeader('content-security-policy')).replace("form-action 'self'", formAction);
    return reply
      .status(checkout ? 200 : 404)
      .header('content-security-policy', policy)
      .type('text/html; charset=utf-8')
      .send(checkoutPage(checkout, services.settings.cabinetUrls[0]));
  }

  const checkoutWith = async (id: string) => (/^[\w-]+$/.test(id) ? findCheckout(services, id) : undefined);

  // A scope of its own, because nothing else on the server takes a form.
  app.register(async (scope) => {
    scope.addContentTypeParser<string>(
      'application/x-www-form-urlencoded',
      { parseAs: 'string', bodyLimit: 1024 },
      (_, body, done) => done(null, new URLSearchParams(body).get('outcome')),
    );

    scope.get<Route>(`${CHECKOUT_PATH}/:id`, async ({ params }, reply) =>
      sendPage(reply, await checkoutWith(params.id)),
    );

    scope.post<Route>(`${CHECKOUT_PATH}/:id`, async ({ params: { id }, body }, reply) => {
      const checkout = await checkoutWith(id);
      if (!checkout || (body !== 'succeeded' && body !== 'canceled')) return sendPage(reply, checkout);
      await decideCheckout(services, id, body);
      await settleNotified(services, id);
      return reply.redirect(checkout.returnUrl, 303);
    });
  });
}
