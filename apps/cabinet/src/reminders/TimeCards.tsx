import { offsetMinutesAt, timeInZone, type ReminderSettings } from '@medcabinet/domain';
import { Banner, Button, Card, Select, Switch, useNow, useTimeZone } from '@medcabinet/ui';
import { useSavedChoices } from './saved-choices.tsx';
import { zoneOptions } from './zone-options.ts';

const hoursExcept = (taken: number) =>
  Array.from({ length: 24 }, (_, hour) => ({
    value: String(hour),
    label: `${String(hour).padStart(2, '0')}:00`,
    isDisabled: hour === taken,
  }));

export function QuietHoursCard({ stored }: { stored: ReminderSettings }) {
  const { settings, change, outcome } = useSavedChoices(stored);
  const { hasQuietHours, quietFrom, quietUntil } = settings;
  return (
    <Card gap={4}>
      <Switch
        label="Тихие часы"
        description="В это время придут только напоминания о лекарствах и за час до записи. Остальное подождёт."
        value={hasQuietHours}
        onChange={(isOn) => change({ hasQuietHours: isOn })}
      />
      {hasQuietHours && (
        <>
          <Select
            label="Не беспокоить с"
            options={hoursExcept(quietUntil)}
            value={String(quietFrom)}
            onChange={(hour) => change({ quietFrom: Number(hour) })}
            isRequired
          />
          <Select
            label="Не беспокоить до"
            options={hoursExcept(quietFrom)}
            value={String(quietUntil)}
            onChange={(hour) => change({ quietUntil: Number(hour) })}
            isRequired
          />
        </>
      )}
      {outcome}
    </Card>
  );
}

export function ZoneCard({ stored }: { stored: ReminderSettings }) {
  const { settings, change, outcome } = useSavedChoices(stored);
  const { timeZone } = settings;
  const deviceZone = useTimeZone();
  const now = useNow();
  const isElsewhere = offsetMinutesAt(now, timeZone) !== offsetMinutesAt(now, deviceZone);
  const followDevice = (
    <Button variant="quiet" size="compact" onPress={() => change({ timeZone: deviceZone })}>
      Взять время устройства
    </Button>
  );
  return (
    <Card gap={4}>
      <Select
        label="Часовой пояс"
        description={`По нему приходят напоминания. Сейчас там ${timeInZone(now, timeZone)}.`}
        options={zoneOptions(isElsewhere ? [timeZone, deviceZone] : [timeZone], now)}
        value={timeZone}
        onChange={(chosen) => change({ timeZone: chosen })}
        isRequired
      />
      {isElsewhere && (
        <Banner tone="warning" action={followDevice}>
          На этом устройстве другое время: {timeInZone(now, deviceZone)}.
        </Banner>
      )}
      {outcome}
    </Card>
  );
}
