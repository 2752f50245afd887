import { createExportLink } from '@medcabinet/api';
import { failureOf, type ExportFormat } from '@medcabinet/domain';
import { Banner, Button, Card, Heading, IconDownload, Stack, Text } from '@medcabinet/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';

interface DownloadCardProps {
  format: ExportFormat;
  title: string;
  /** What the file will hold. With nothing, there is no button. */
  contents: string[];
  children: ReactNode;
}

export function DownloadCard({ format, title, contents, children }: DownloadCardProps) {
  const client = useClient();
  const { person, timeZone } = useDiary();
  const { mutate, isPending, isSuccess, error } = useMutation({
    async mutationFn() {
      const href = await createExportLink(client, person.id, format, timeZone);
      // The browser itself saves it, since years of readings may not fit in a phone's memory.
      Object.assign(document.createElement('a'), { href, download: '', rel: 'noreferrer' }).click();
    },
  });
  return (
    <Card as="section" aria-label={title} gap={3}>
      <Heading level={2} size="card">
        {title}
      </Heading>
      <Text tone="muted">{children}</Text>
      <Text weight="medium">
        {contents.length > 0 ? `В файле: ${contents.join(', ')}.` : 'Пока выгружать нечего: записей нет.'}
      </Text>
      {error && <Banner tone="danger">Не удалось скачать файл. {failureOf(error).message}</Banner>}
      {contents.length > 0 && (
        <Stack align="start">
          <Button variant="secondary" icon={IconDownload} isPending={isPending} onPress={() => mutate()}>
            {`Скачать ${format.toUpperCase()}`}
          </Button>
        </Stack>
      )}
      {isSuccess && (
        <Text size="small" tone="muted" role="status">
          Файл появится в загрузках браузера.
        </Text>
      )}
    </Card>
  );
}
