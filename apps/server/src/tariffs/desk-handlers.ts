import { and, count, eq, inArray } from 'drizzle-orm';
import { clinicServices, shifts } from '../booking/tables.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { wholeList } from '../calls/wire-values.ts';
import { areas, staff, staffAreas } from '../desk/tables.ts';
import { readTariffs } from './offers.ts';
import { readPromotions } from './promotions.ts';
import { savePromotion, saveService, saveTariff } from './save-catalogue.ts';

export const catalogueHandlers = {
  async deskTariffs(_, { db }) {
    const rows = await readTariffs(db);
    return wholeList(rows.map(({ services, ...tariff }) => ({ ...tariff, serviceIds: services.map(({ id }) => id) })));
  },

  deskSaveTariff: ({ tariff_id: id, ...draft }, { db }) => db.transaction((within) => saveTariff(within, draft, id)),

  async deskServices(_, { db }) {
    const services = await db.select().from(clinicServices).orderBy(clinicServices.id);
    const bookable = db
      .select({ id: staff.id })
      .from(staff)
      .innerJoin(shifts, eq(shifts.specialistId, staff.id))
      .where(eq(staff.isActive, true));
    const staffed = await db
      .select({ id: areas.id, name: areas.name, specialists: count(staffAreas.staffId) })
      .from(areas)
      .leftJoin(staffAreas, and(eq(staffAreas.areaId, areas.id), inArray(staffAreas.staffId, bookable)))
      .groupBy(areas.id)
      .orderBy(areas.id);
    return {
      data: services.map((service) => ({
        id: service.id,
        name: service.name,
        description: service.description ?? '',
        area: staffed.find(({ id }) => id === service.areaId)?.name ?? '',
        price: service.price,
        isAvailable: service.isAvailable,
        unavailableText: service.unavailableText ?? '',
      })),
      areas: staffed.map(({ name, specialists }) => ({ name, specialists })),
    };
  },

  deskSaveService: ({ service_id: id, ...draft }, { db }) => db.transaction((within) => saveService(within, draft, id)),

  async deskPromotions(_, { db, caller }) {
    const rows = await readPromotions(db, caller.accountId);
    return wholeList(rows.map(({ codeKey: _key, ownUses: _own, ...promotion }) => promotion));
  },

  deskSavePromotion: ({ promotion_id: id, ...draft }, { db }) =>
    db.transaction((within) => savePromotion(within, draft, id)),
} satisfies HttpHandlers;
