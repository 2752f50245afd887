import { formatAppointment, formatShortName, NBSP, type Instant, type Specialist } from '@medcabinet/domain';
import type { Appointment } from '@medcabinet/flows';
import { Card, DescriptionList, Text, useTimeZone } from '@medcabinet/ui';

interface AppointmentCardProps {
  appointment: Appointment;
  /** The last is the one to remember. A time that the back end does not tell is left out. */
  times: Record<string, Instant | undefined>;
  /** Another time may be another doctor's. */
  doctor?: Specialist;
}

export function AppointmentCard({ appointment, times, doctor }: AppointmentCardProps) {
  const timeZone = useTimeZone();
  const known = Object.entries(times).flatMap(([label, at]) => (at === undefined ? [] : [{ label, at }]));
  const items = known.map(({ label, at }, index) => ({
    label,
    value: <Text weight={index === known.length - 1 ? 'strong' : undefined}>{formatAppointment(at, timeZone)}</Text>,
  }));
  const name = { label: 'Консультация', value: `${appointment.service.name}, №${NBSP}${appointment.taskId}` };
  return (
    <Card>
      <DescriptionList
        items={[name, ...items, ...(doctor ? [{ label: 'Специалист', value: formatShortName(doctor) }] : [])]}
      />
    </Card>
  );
}
