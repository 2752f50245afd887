import { Button, Checkbox, Form, IconSms, Link, Stack, Text } from '@medcabinet/ui';
import { useState } from 'react';
import { useClient } from '../app/client-context.ts';

const CONSENT = 'Даю согласие на обработку персональных данных';

export function ConsentForm({ onConsent }: { onConsent: () => void }) {
  const { documents } = useClient().config;
  const [isTicked, setIsTicked] = useState(false);
  const hasDocuments = documents.length > 0;

  return (
    <Form
      problems={{ consent: isTicked ? undefined : 'Отметьте согласие: без него кабинет создать нельзя' }}
      onSubmit={onConsent}
    >
      {hasDocuments && (
        <Stack gap={2}>
          <Text weight="strong">Прочитайте документы</Text>
          {documents.map(({ title, url }) => (
            <Text key={url}>
              <Link href={url} opensNewTab>
                {title}
              </Link>
            </Text>
          ))}
          <Text size="small" tone="muted">
            Они откроются в новой вкладке.
          </Text>
        </Stack>
      )}
      <Checkbox
        label={hasDocuments ? `${CONSENT} и принимаю условия этих документов` : CONSENT}
        name="consent"
        value={isTicked}
        onChange={setIsTicked}
      />
      <Button type="submit" icon={IconSms} isBlocked={!isTicked}>
        Зарегистрироваться
      </Button>
    </Form>
  );
}
