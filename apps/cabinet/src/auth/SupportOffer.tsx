import { Text } from '@medcabinet/ui';
import { useClient } from '../app/client-context.ts';
import { PhoneLink } from '../support/PhoneLink.tsx';

/** The way out for someone whom no form can help. */
export function SupportOffer({ question }: { question: string }) {
  const { supportPhone } = useClient().config.contacts;
  return (
    <Text size="small" tone="muted">
      {question} Вернуть доступ поможет поддержка
      {supportPhone ? (
        <>
          : <PhoneLink phone={supportPhone} />
        </>
      ) : (
        '.'
      )}
    </Text>
  );
}
