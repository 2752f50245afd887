import { NBSP } from '@medcabinet/domain';
import { Link } from '@medcabinet/ui';

export const dialable = (phone: string) => `tel:${phone.replace(/[^\d+]/g, '')}`;

export function PhoneLink({ phone }: { phone: string }) {
  return <Link href={dialable(phone)}>{phone.replaceAll(' ', NBSP)}</Link>;
}
