import type { Instant } from '@medcabinet/domain';
import { Banner, Button, Countdown, IconCheck, IconCopy, QrCode, Stack, Text } from '@medcabinet/ui';
import { useState } from 'react';
import { useHref } from 'react-router-dom';

interface SignInLinkProps {
  path: string;
  expiresAt: Instant;
  onExpire: () => void;
}

const COPY_RESULTS = {
  copied: 'Ссылка скопирована',
  refused: 'Браузер не разрешил скопировать ссылку. Выделите её и скопируйте сами.',
};

export function SignInLink({ path, expiresAt, onExpire }: SignInLinkProps) {
  const address = new URL(useHref(path), location.origin).href;
  const [result, setResult] = useState<keyof typeof COPY_RESULTS>();

  async function copy() {
    try {
      await navigator.clipboard.writeText(address);
      setResult('copied');
    } catch {
      setResult('refused');
    }
  }

  return (
    <Stack gap={4}>
      <Text tone="muted">Наведите на код камеру другого устройства или откройте на нём ссылку.</Text>
      <Stack gap={2} align="center">
        <QrCode value={address} label="QR-код со ссылкой для входа" />
        <Text as="div" size="small" tone="muted" align="center">
          <Countdown deadline={expiresAt} label="Сработает один раз. Действует ещё" onEnd={onExpire} />
        </Text>
      </Stack>
      <Banner tone="warning">Никому не передавайте код и ссылку: они открывают ваш кабинет без пароля.</Banner>
      <Stack gap={2}>
        <Text size="small" align="center">
          {address}
        </Text>
        <Button icon={result === 'copied' ? IconCheck : IconCopy} onPress={() => void copy()}>
          Скопировать ссылку
        </Button>
        <Text size="small" align="center" tone={result === 'refused' ? 'danger' : 'good'} role="status">
          {result && COPY_RESULTS[result]}
        </Text>
      </Stack>
    </Stack>
  );
}
