import { AppBanner } from '@medcabinet/ui';
import { useClient } from '../app/client-context.ts';

export function MobileAppOffer() {
  // A path would mean nothing to the phone that scans it.
  const stores = useClient().config.stores.map(({ title, url }) => ({ title, url: new URL(url, location.href).href }));
  return <AppBanner stores={stores} />;
}
