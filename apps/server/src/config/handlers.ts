import type { HttpHandlers } from '../calls/http-handlers.ts';
import { notFound } from '../calls/refusal.ts';

export const configHandlers = {
  async capabilities(_, { settings }) {
    if (!settings.hasExtensions) throw notFound();
    return {
      capabilities: [
        'idempotency',
        'appointment-details',
        'booking-patient',
        'captcha',
        'consent',
        'credit',
        'devices',
        'diary-consent',
        'diary-sync',
        'ecg-files',
        'imports',
        'exports',
        'lab-results',
        'legal-answers',
        'legal-pdf',
        'medicine-history',
        'observers',
        'payment-status',
        'reminders',
        'report',
        'privacy',
        'survey-details',
        'studies',
        'video',
      ],
    };
  },
} satisfies HttpHandlers;
