import { readDemoMessage } from '@medcabinet/api';
import { Banner } from '@medcabinet/ui';
import { useEffect, useState } from 'react';
import { useClient } from '../app/client-context.ts';

/** The demo sends no SMS or letters, so the message is shown here. */
export function DemoMessage({ recipient }: { recipient: string }) {
  const client = useClient();
  const [text, setText] = useState('Получаем сообщение…');
  useEffect(() => {
    if (!client.config.demo) return;
    const missing = 'Сообщение не нашлось. Проверьте, нет ли ошибки в номере или адресе, и запросите новый код.';
    readDemoMessage(client, recipient).then(
      (message) => setText(message?.split('\n')[0] ?? missing),
      () => setText(missing),
    );
  }, [client, recipient]);

  if (!client.config.demo) return null;
  return (
    <Banner tone="neutral" title={recipient.includes('@') ? 'Письмо в демоверсии' : 'СМС в демоверсии'}>
      {text}
    </Banner>
  );
}
