import { loadExportContents } from '@medcabinet/api';
import { formatCount, type PluralForms } from '@medcabinet/domain';
import { ButtonLink, Card, Heading, Link, Stack, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { diaryPaths } from '../diary/diary-paths.ts';
import { DiaryPage } from '../diary/DiaryPage.tsx';
import { OwnExtension } from '../diary/OwnExtension.tsx';
import { diaryKey } from '../diary/queries.ts';
import { PRIVACY_PATH } from '../privacy/privacy-path.ts';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { useSupports } from '../shell/supports.ts';
import { DownloadCard } from './DownloadCard.tsx';

const counted = (count: number, forms: PluralForms) => (count > 0 ? [formatCount(count, forms)] : []);

function Files({ readings, courses, labReports }: Awaited<ReturnType<typeof loadExportContents>>) {
  const measured = counted(readings, ['измерение', 'измерения', 'измерений']);
  const all = [
    ...measured,
    ...counted(courses, ['курс лекарств', 'курса лекарств', 'курсов лекарств']),
    ...counted(labReports, ['анализ', 'анализа', 'анализов']),
  ];
  return (
    <>
      <DownloadCard format="csv" title="Таблица измерений" contents={measured}>
        Давление, пульс, вес и остальные измерения за всё время. Открывается в Excel и других программах для таблиц. Её
        можно загрузить обратно в дневник без потерь.
      </DownloadCard>
      <DownloadCard format="fhir" title="Файл для другой клиники" contents={all}>
        Измерения, лекарства и результаты анализов в формате FHIR, который понимают медицинские программы. Читать его
        самому неудобно: скачивайте, если клиника или приложение просит именно такой.
      </DownloadCard>
    </>
  );
}

function Ways() {
  const client = useClient();
  const { id } = useDiary().person;
  const hasArchive = useSupports('privacy');
  const hasReport = useSupports('report');
  const contents = useQuery({
    queryKey: diaryKey(id, 'SUMMARY', 'export'),
    queryFn: () => loadExportContents(client, id),
  });
  return (
    <Stack>
      <Text>
        Данные дневника — ваши, их можно забрать в любой момент. Файлы не защищены паролем: храните их там, где не
        увидят посторонние.
        {hasReport && (
          <>
            {' '}
            Для приёма удобнее <Link href={diaryPaths.report}>отчёт для врача</Link>.
          </>
        )}
      </Text>
      <Loaded
        query={contents}
        skeleton={<CardsSkeleton count={2} />}
        failureTitle="Не удалось узнать, что есть в дневнике"
      >
        {(loaded) => <Files {...loaded} />}
      </Loaded>
      {hasArchive && (
        <Card as="section" aria-label="Всё сразу" gap={3}>
          <Heading level={2} size="card">
            Всё сразу
          </Heading>
          <Text tone="muted">Один архив на всю семью: дневники, переписка с врачами и загруженные файлы.</Text>
          <Stack align="start">
            <ButtonLink variant="secondary" href={PRIVACY_PATH}>
              Перейти к архиву
            </ButtonLink>
          </Stack>
        </Card>
      )}
    </Stack>
  );
}

export function ExportScreen() {
  return (
    <DiaryPage title="Выгрузка данных" width="narrow">
      <OwnExtension capability="exports">
        <Ways />
      </OwnExtension>
    </DiaryPage>
  );
}
