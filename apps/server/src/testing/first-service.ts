import { operations } from '@medcabinet/api/contract';
import type { User } from './clinic.ts';
import { STAFF_PASSWORD, staffDraft } from './samples/staff.ts';
import { serviceDraft, tariffDraft } from './samples/tariffs.ts';

/** All that an admin does at the desk before the patient with this phone can book. */
export async function setUpFirstService(admin: User, phone: string) {
  const area = await admin.read(operations.deskSaveArea, { name: serviceDraft.area, kind: 'medical', topics: [] });
  const specialist = await admin.read(operations.deskSaveStaff, {
    ...staffDraft,
    areaIds: [area.id],
    password: STAFF_PASSWORD,
  });
  const shifts = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, startMinute: 600, endMinute: 720 }));
  await admin.read(operations.deskSaveSchedule, { staff_id: specialist.id, shifts, absences: [] });
  const service = await admin.read(operations.deskSaveService, serviceDraft);
  const tariff = await admin.read(operations.deskSaveTariff, { ...tariffDraft, serviceIds: [service.id] });
  await admin.read(operations.deskIssueCards, { tariff_id: tariff.id, count: 1, phone });
  return { serviceId: service.id, signIn: { login: staffDraft.email, password: STAFF_PASSWORD } };
}
