import { shortenFileName } from '@medcabinet/domain';
import { Banner, ButtonLink } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { DiaryPage } from '../diary/DiaryPage.tsx';
import { FileGuides } from './FileGuides.tsx';
import { importPath } from './import-paths.ts';
import { ImportGate } from './ImportGate.tsx';
import { ImportHistory } from './ImportHistory.tsx';
import { ImportUpload } from './ImportUpload.tsx';
import { historyQuery } from './queries.ts';

function Imports() {
  const history = useQuery(historyQuery(useClient(), useDiary().person.id));
  const unfinished = history.data?.find(({ status }) => ['reading', 'asking', 'ready'].includes(status));
  return (
    <>
      {unfinished && (
        <Banner
          tone="warning"
          title="Импорт не завершён"
          action={
            <ButtonLink href={importPath(unfinished.id)} variant="secondary" size="compact">
              Продолжить
            </ButtonLink>
          }
        >
          Измерения из файла «{shortenFileName(unfinished.fileName)}» ещё не добавлены в дневник.
        </Banner>
      )}
      <ImportUpload />
      <FileGuides />
      <ImportHistory query={history} />
    </>
  );
}

export function ImportsScreen() {
  return (
    <DiaryPage title="Импорт измерений" width="narrow">
      <ImportGate>
        <Imports />
      </ImportGate>
    </DiaryPage>
  );
}
