import type { Tariff } from '@medcabinet/domain';
import { Page, Stack } from '@medcabinet/ui';
import { useState } from 'react';
import { PurchaseDialog } from '../payments/PurchaseDialog.tsx';
import { useTariffsAddress } from './address.ts';
import { Offers } from './Offers.tsx';
import { OwnServices } from './OwnServices.tsx';
import { usePromoCode } from './promo-code.ts';
import { PromoCodeForm } from './PromoCodeForm.tsx';
import { PromotionDialog } from './PromotionDialog.tsx';
import { Promotions } from './Promotions.tsx';
import { useShop } from './shop.ts';
import { TariffList } from './TariffList.tsx';

export function TariffsScreen() {
  const { idOf, closeDialog } = useTariffsAddress();
  const promoCode = usePromoCode();
  const [buying, setBuying] = useState<Tariff>();
  const shop = useShop(promoCode.applied, setBuying);
  const promotionId = idOf('promotion');

  return (
    <Page title="Тарифы">
      <Stack gap={8}>
        <Stack>
          <Offers shop={shop} />
          <PromoCodeForm promoCode={promoCode} />
        </Stack>
        <TariffList shop={shop} />
        <Promotions />
        <OwnServices />
      </Stack>
      {promotionId !== undefined && <PromotionDialog id={promotionId} shop={shop} onClose={closeDialog} />}
      {buying && <PurchaseDialog tariff={buying} promoCode={buying.promoCode} onClose={() => setBuying(undefined)} />}
    </Page>
  );
}
