import { formatFullName, formatPhone, type Profile } from '@medcabinet/domain';

export const patientName = (patient: Profile) => formatFullName(patient) || formatPhone(patient.phone);
