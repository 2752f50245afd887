import { moduleTitles, TRACKERS, type HealthModule } from '@medcabinet/domain';
import {
  EmptyState,
  IconBluetooth,
  IconCycle,
  IconDiet,
  IconDownload,
  IconHealth,
  IconImport,
  IconMedicalCard,
  IconObserver,
  IconReport,
  IconSurvey,
  SectionLinks,
  type SectionLink,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { diaryPaths } from '../diary/diary-paths.ts';
import { useSupports } from '../shell/supports.ts';
import { useCalendarStatus } from '../womens-calendar/calendar-status.ts';
import { TILES, titleOf } from './modules.ts';

const DESCRIPTIONS: Partial<Record<HealthModule, string>> = {
  MEDICINES: 'Расписание и отметки о приёме',
  ANALYZES: 'Файлы, расшифровка и динамика',
  ECG: 'Записи кардиограммы',
  X_RAY: 'Снимки грудной клетки и их оценка',
  BIRTHMARK: 'Фото и их оценка',
  COUGH: 'Записи и их оценка',
};

interface DiaryLinksProps {
  hidden?: readonly HealthModule[];
  /** Where there are no tiles, their pages are listed too. */
  listsEverything?: boolean;
}

export function DiaryLinks({ hidden = [], listsEverything }: DiaryLinksProps) {
  const client = useClient();
  const hasObservers = useQuery({ queryKey: ['hasObservers'], queryFn: () => client.supports('observers') }).data;
  const { isOn, canWrite } = useDiary();
  const [hasReport, hasImports, hasExports] = [useSupports('report'), useSupports('imports'), useSupports('exports')];
  const { hasCalendar, status } = useCalendarStatus();
  const offered: [isOffered: boolean | undefined, link: SectionLink][] = [
    [
      listsEverything && isOn('INDEX'),
      {
        href: diaryPaths.index,
        icon: IconHealth,
        title: moduleTitles.INDEX,
        description: 'Общая оценка по измерениям',
      },
    ],
    ...TILES.map(({ module, ...link }): [boolean | undefined, SectionLink] => [
      listsEverything && isOn(module),
      { ...link, title: titleOf(module), description: DESCRIPTIONS[module] ?? 'График и измерения' },
    ]),
    [
      isOn('MEDICAL_CARD'),
      {
        href: diaryPaths.medicalCard,
        icon: IconMedicalCard,
        title: moduleTitles.MEDICAL_CARD,
        description: 'Болезни, аллергии и контакты близких',
      },
    ],
    [
      hasCalendar && !hidden.includes('WOMAN_CALENDAR'),
      {
        href: diaryPaths.womensCalendar,
        icon: IconCycle,
        title: moduleTitles.WOMAN_CALENDAR,
        description: status ? `${status.headline}. ${status.detail}` : 'Цикл и беременность',
      },
    ],
    [
      isOn('SURVEYS'),
      { href: diaryPaths.surveys, icon: IconSurvey, title: 'Тесты', description: 'Опросники о самочувствии' },
    ],
    [isOn('DIET'), { href: diaryPaths.diets, icon: IconDiet, title: 'Диеты', description: 'Советы о питании' }],
    [
      isOn('DEVICES') && canWrite,
      {
        href: diaryPaths.devices,
        icon: IconBluetooth,
        title: 'Приборы',
        description: 'Тонометр, браслет, термометр и весы',
      },
    ],
    [
      hasReport && canWrite,
      {
        href: diaryPaths.report,
        icon: IconReport,
        title: 'Отчёт для врача',
        description: 'Распечатать или отправить в чат',
      },
    ],
    [
      hasImports && canWrite && TRACKERS.some(({ module }) => isOn(module)),
      {
        href: diaryPaths.imports,
        icon: IconImport,
        title: 'Импорт измерений',
        description: 'Из таблицы, айфона или приложения прибора',
      },
    ],
    [
      hasExports && canWrite,
      {
        href: diaryPaths.export,
        icon: IconDownload,
        title: 'Выгрузка данных',
        description: 'Для Excel или другой клиники',
      },
    ],
    [
      hasObservers && isOn('OBSERVERS'),
      {
        href: diaryPaths.observers,
        icon: IconObserver,
        title: 'Доступ к дневнику',
        description: 'Кто видит ваш дневник и чьи видите вы',
      },
    ],
  ];
  const links = offered.flatMap(([isOffered, link]) => (isOffered ? link : []));
  if (links.length > 0) return <SectionLinks label="Разделы дневника" links={links} />;
  return listsEverything && <EmptyState title="Разделы дневника сейчас отключены" />;
}
