import { discounted, discountOf, type Kopecks, type Tariff } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { clinicServices } from '../booking/tables.ts';
import type { Database } from '../database/database.ts';
import { covers, type PromotionRow } from './promotions.ts';
import { tariffs, tariffServices } from './tables.ts';

type TariffRow = typeof tariffs.$inferSelect & Pick<Tariff, 'services'>;

/** A tariff at the price that one patient would pay for it now. */
export interface Offer {
  tariff: TariffRow;
  price: Kopecks;
  fullPrice: Kopecks;
  promotion?: PromotionRow;
}

export async function readTariffs(db: Database): Promise<TariffRow[]> {
  const rows = await db.select().from(tariffs).orderBy(tariffs.id);
  const links = await db
    .select({
      tariffId: tariffServices.tariffId,
      id: clinicServices.id,
      name: clinicServices.name,
      isAvailable: clinicServices.isAvailable,
      price: clinicServices.price,
    })
    .from(tariffServices)
    .innerJoin(clinicServices, eq(clinicServices.id, tariffServices.serviceId))
    .orderBy(clinicServices.id);
  return rows.map((row) => ({
    ...row,
    services: links
      .filter((link) => link.tariffId === row.id)
      .map(({ id, name, isAvailable, price }) => ({ id, name, isSuspended: !isAvailable, price: price ?? undefined })),
  }));
}

/** Discounts do not add up: the best one counts, and of equal ones the earlier. */
function bestOffer(tariff: TariffRow, fullPrice: Kopecks, promotions: PromotionRow[]): Offer {
  return promotions
    .filter((promotion) => covers(promotion, tariff.id))
    .map((promotion): Offer => ({ tariff, fullPrice, promotion, price: discounted(fullPrice, discountOf(promotion)) }))
    .reduce((best, offer) => (offer.price < best.price ? offer : best), { tariff, fullPrice, price: fullPrice });
}

/** Everything on sale. */
export async function readOffers(db: Database, promotions: PromotionRow[]): Promise<Offer[]> {
  return (await readTariffs(db)).flatMap((tariff) =>
    tariff.isOnSale && tariff.price !== null ? bestOffer(tariff, tariff.price, promotions) : [],
  );
}
