import { IMPORT_TEMPLATE } from '@medcabinet/domain';
import { Accordion, AccordionGroup, Button, Heading, IconDownload, Instructions, Stack, Text } from '@medcabinet/ui';
import { useId } from 'react';
import { saveFile } from '../app/save-file.ts';

const OWN_TABLE = [
  'В верхней строке назовите столбцы: «Дата», «Время», «Давление», «Пульс», «Вес». Нужны не все, а только дата и хотя бы один показатель.',
  'Каждое измерение пишите в своей строке, например: 15.01.2026, 08:30, 120/80, 72.',
  'Сохраните таблицу как .xlsx или .csv и выберите этот файл здесь.',
];

const APPS = [
  {
    title: 'Айфон: приложение «Здоровье»',
    steps: [
      'Откройте «Здоровье» и нажмите на своё фото или инициалы вверху справа.',
      'Внизу нажмите «Экспортировать медданные». Это может занять несколько минут.',
      'Нажмите «Сохранить в Файлы», затем выберите здесь получившийся архив. Распаковывать его не нужно.',
    ],
    note: 'Архив бывает большим, поэтому лучше загружать его не через мобильный интернет.',
  },
  {
    title: 'Тонометр Omron',
    steps: [
      'В приложении Omron откройте график или историю давления.',
      'Нажмите «Поделиться» или «Экспорт», выберите период и формат CSV, а не PDF.',
      'Сохраните файл на телефон и выберите его здесь.',
    ],
    note: 'В разных версиях приложения кнопки называются немного по-разному.',
  },
  {
    title: 'Весы и тонометр Withings',
    steps: [
      'В приложении Withings откройте профиль, затем настройки, и запросите экспорт своих данных.',
      'На почту придёт ссылка на архив. Скачайте его.',
      'Выберите здесь весь архив или один файл из него: weight.csv с весом, bp.csv с давлением.',
    ],
    note: 'Таблицы из других приложений тоже подойдут, если в них есть дата и названия столбцов.',
  },
];

export function FileGuides() {
  const headingId = useId();
  return (
    <Stack as="section" aria-labelledby={headingId} gap={3}>
      <Heading level={2} id={headingId}>
        Где взять файл
      </Heading>
      <AccordionGroup>
        <Accordion title="Своя таблица в Excel" headingLevel={3}>
          <Stack gap={3} align="start">
            <Instructions steps={OWN_TABLE} />
            <Button
              variant="secondary"
              size="compact"
              icon={IconDownload}
              onPress={() => saveFile('Дневник здоровья.csv', IMPORT_TEMPLATE, 'text/csv')}
            >
              Скачать шаблон
            </Button>
          </Stack>
        </Accordion>
        {APPS.map(({ title, steps, note }) => (
          <Accordion key={title} title={title} headingLevel={3}>
            <Stack gap={3}>
              <Instructions steps={steps} />
              <Text size="small" tone="muted">
                {note}
              </Text>
            </Stack>
          </Accordion>
        ))}
      </AccordionGroup>
    </Stack>
  );
}
