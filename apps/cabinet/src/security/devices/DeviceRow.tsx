import { formatMoment, type Device } from '@medcabinet/domain';
import {
  Button,
  Icon,
  IconComputer,
  IconMobile,
  IconSecurity,
  Inline,
  Stack,
  StatusChip,
  Text,
  useNow,
  useTimeZone,
} from '@medcabinet/ui';
import { deviceTitle } from './device-title.ts';

const GLYPHS = { mobile: IconMobile, computer: IconComputer, unknown: IconSecurity };

export function DeviceRow({ device, onRevoke }: { device: Device; onRevoke: () => void }) {
  const now = useNow();
  const timeZone = useTimeZone();
  const title = deviceTitle(device);
  const lastUsed = formatMoment(device.lastUsedAt, now, timeZone);
  return (
    <Inline gap={3} align="start" wrap={false}>
      <Icon glyph={GLYPHS[device.kind]} size="large" tone={device.isCurrent ? 'accent' : 'muted'} />
      <Stack grow>
        <Inline gap={2} justify="between">
          <Stack gap={0}>
            <Text weight="strong">{title}</Text>
            <Text size="small" tone="muted">
              {!device.isCurrent && (
                <>
                  Активность {lastUsed}
                  <br />
                </>
              )}
              Вход выполнен {formatMoment(device.signedInAt, now, timeZone)}
            </Text>
          </Stack>
          {device.isCurrent ? (
            <StatusChip tone="good">Это устройство</StatusChip>
          ) : (
            <Button
              variant="secondary"
              size="compact"
              aria-label={`Отключить: ${title}, ${lastUsed}`}
              onPress={onRevoke}
            >
              Отключить
            </Button>
          )}
        </Inline>
      </Stack>
    </Inline>
  );
}
