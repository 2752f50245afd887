import { createImportUploads } from '@medcabinet/api';
import { formatFileSize, IMPORT_FILE_RULES } from '@medcabinet/domain';
import { Card, FileDrop, Text, useToast, useUploads } from '@medcabinet/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { keptPerPerson } from '../diary/kept-per-person.ts';
import { guardUploads } from '../shell/guard-uploads.ts';
import { importPath } from './import-paths.ts';
import { importQuery } from './queries.ts';

interface KeptUploads {
  uploads: ReturnType<typeof createImportUploads>;
  /** While the page is on the screen, an import opens as soon as its file has arrived. */
  attend: (open: (id: number) => void) => () => void;
}

const keptUploads = keptPerPerson<KeptUploads>();

function useImportUploads() {
  const client = useClient();
  const diary = useDiary();
  const queries = useQueryClient();
  const toast = useToast();
  const { person, timeZone } = diary;

  function create(): KeptUploads {
    let open: ((id: number) => void) | undefined;
    const uploads = createImportUploads(client, { clientId: person.id, timeZone }, (created) => {
      queries.setQueryData(importQuery(client, person.id, created.id).queryKey, created);
      if (open) open(created.id);
      else toast({ kind: 'info', message: `Файл загружен: ${person.name}. Он ждёт в разделе «Импорт измерений».` });
    });
    uploads.subscribe(() => {
      if (!open && uploads.get().some(({ upload }) => upload?.status === 'failed'))
        toast({ kind: 'warning', message: `Файл для импорта не загружен: ${person.name}` });
    });
    guardUploads(uploads);
    function attend(openImport: (id: number) => void) {
      open = openImport;
      return () => void (open = undefined);
    }
    return { uploads, attend };
  }

  return useState(() => keptUploads(diary, create))[0];
}

export function ImportUpload() {
  const { uploads, attend } = useImportUploads();
  const navigate = useNavigate();
  useEffect(() => attend((id) => void navigate(importPath(id))), [attend, navigate]);
  return (
    <Card gap={3}>
      <FileDrop
        {...useUploads(uploads).field}
        label="Файл с измерениями"
        description={`Таблица (.xlsx, .csv) или архив с айфона (.zip, .xml), до ${formatFileSize(IMPORT_FILE_RULES.maxBytes)}`}
        rules={IMPORT_FILE_RULES}
      />
      <Text size="small" tone="muted">
        Сначала покажем, что нашлось. В дневник ничего не попадёт, пока вы не подтвердите. Сам файл потом удалим.
      </Text>
    </Card>
  );
}
