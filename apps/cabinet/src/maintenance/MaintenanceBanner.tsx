import { maintenanceNotice } from '@medcabinet/domain';
import { Banner, useTimeZone } from '@medcabinet/ui';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useClient } from '../app/client-context.ts';

const CHECK_EVERY_MS = 30_000;

export function MaintenanceBanner() {
  const { config, session } = useClient();
  const { announceFrom, start, end } = config.maintenance;
  const { closedNotice } = useSyncExternalStore(session.preferences.subscribe, session.preferences.get);
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  const window = { announceFrom: Date.parse(announceFrom || start), start: Date.parse(start), end: Date.parse(end) };
  const notice = maintenanceNotice(window, now, useTimeZone());
  // Closing the announcement does not hide the news that the work has begun, nor a changed window.
  const mark = `${start} ${end} ${now < window.start ? 'ahead' : 'begun'}`;
  if (!notice || closedNotice === mark) return null;
  return (
    <Banner tone="warning" title={notice.title} onDismiss={() => session.preferences.set('closedNotice', mark)}>
      {notice.text}
    </Banner>
  );
}
