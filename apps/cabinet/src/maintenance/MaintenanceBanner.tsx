import { maintenanceNotice } from '@medcabinet/domain';
import { Banner, useTimeZone } from '@medcabinet/ui';
import { useEffect, useState } from 'react';
import { useClient } from '../app/client-context.ts';

const CHECK_EVERY_MS = 30_000;

export function MaintenanceBanner() {
  const { announceFrom, start, end } = useClient().config.maintenance;
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  const window = { announceFrom: Date.parse(announceFrom || start), start: Date.parse(start), end: Date.parse(end) };
  const notice = maintenanceNotice(window, now, useTimeZone());
  return (
    notice && (
      <Banner tone="warning" title={notice.title}>
        {notice.text}
      </Banner>
    )
  );
}
