import { Text } from '@medcabinet/ui';
import { useClient } from '../app/client-context.ts';
import { PhoneLink } from '../support/PhoneLink.tsx';

/** A phone with no internet can still call. */
export function OfflineNumbers() {
  const { supportPhone } = useClient().config.contacts;
  return (
    <Text size="small">
      Скорая помощь: <PhoneLink phone="112" /> или <PhoneLink phone="103" />.
      {supportPhone && (
        <>
          {' '}
          Поддержка: <PhoneLink phone={supportPhone} />
        </>
      )}
    </Text>
  );
}
