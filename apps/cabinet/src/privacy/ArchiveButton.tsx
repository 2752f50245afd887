import { createArchiveLink } from '@medcabinet/api';
import { Button, IconDownload, Stack, Text } from '@medcabinet/ui';
import { useClient } from '../app/client-context.ts';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { useWrite } from '../security/write.ts';

export function ArchiveButton() {
  const client = useClient();
  const { mutate, isPending, isSuccess, failure } = useWrite(async () => {
    // The browser itself saves it, since an archive may be larger than a phone's memory.
    Object.assign(document.createElement('a'), { href: await createArchiveLink(client), download: '' }).click();
  });

  return (
    <Stack gap={2}>
      <FailureBanner failure={failure} />
      <Button variant="secondary" icon={IconDownload} isPending={isPending} onPress={() => mutate()}>
        Скачать архив
      </Button>
      {isSuccess && (
        <Text size="small" tone="muted" role="status">
          Архив появится в загрузках браузера. Дождитесь конца загрузки и проверьте, что он открывается.
        </Text>
      )}
    </Stack>
  );
}
