import { Banner, ButtonLink } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { DiaryPage } from '../diary/DiaryPage.tsx';
import { OwnExtension } from '../diary/OwnExtension.tsx';
import { FileGuides } from './FileGuides.tsx';
import { importPath } from './import-paths.ts';
import { ImportHistory } from './ImportHistory.tsx';
import { ImportUpload } from './ImportUpload.tsx';
import { historyQuery } from './queries.ts';
import { formatFileName } from './wording.ts';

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
          Измерения из файла «{formatFileName(unfinished.fileName)}» ещё не добавлены в дневник.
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
      <OwnExtension capability="imports">
        <Imports />
      </OwnExtension>
    </DiaryPage>
  );
}
