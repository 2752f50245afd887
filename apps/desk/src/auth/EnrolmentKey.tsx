import type { StaffChallenge } from '@medcabinet/domain';
import { Card, QrCode, Stack, Text } from '@medcabinet/ui';

/** Two spaces, since kerning all but closes one between capitals such as V and G. */
const inFours = (text: string) => text.replaceAll(/(.{4})(?=.)/g, '$1  ');

export function EnrolmentKey({ enrolment: { key, uri } }: Required<Pick<StaffChallenge, 'enrolment'>>) {
  return (
    <Stack gap={3}>
      <Text>
        Установите приложение для одноразовых кодов, например Яндекс Ключ или Google Authenticator, и отсканируйте им
        QR-код.
      </Text>
      <Card>
        <Stack gap={2} align="center">
          <QrCode value={uri} label="QR-код для приложения с одноразовыми кодами" />
          <Text size="small" tone="muted" align="center">
            Или введите в приложении этот ключ. Никому его не показывайте.
          </Text>
          <Text weight="strong" align="center" numeric multiline>
            {[key.slice(0, key.length / 2), key.slice(key.length / 2)].map(inFours).join('\n')}
          </Text>
        </Stack>
      </Card>
    </Stack>
  );
}
