import { importsSample } from '@medcabinet/api/fixtures';
import type { DiaryImport } from '@medcabinet/domain';
import { createDiaryImportMachine, type DiaryImportSnapshot } from '@medcabinet/flows';
import { Page } from '@medcabinet/ui';
import { ImportScreen } from '../../../../apps/cabinet/src/imports/ImportScreen.tsx';
import { defineFlow } from '../model/flow.ts';
import { click, inTurn, press } from '../stage/gestures.ts';

const { importIn } = importsSample;

const person = { name: 'Анна Демидова', birthDate: '1988-04-12', sex: 'female' } as const;

const news = (label: string, during: DiaryImportSnapshot['value'], current: DiaryImport) => ({
  label,
  event: { type: 'UPDATED', current } as const,
  when: ({ value }: DiaryImportSnapshot) => value === during,
});

export const diaryImport = defineFlow({
  id: 'diary-import',
  title: 'Diary import',
  summary: 'A patient has uploaded her table of readings. She checks what was found, adds it, and can take it back.',
  createMachine: ({ pending }) =>
    createDiaryImportMachine({ answer: pending, store: pending, undo: pending, discard: pending }),
  input: { current: importIn('reading'), isOwnerConfirmed: false },
  scene: { path: '/lk/health/import/7' },
  render: (props) => (
    <Page title="Импорт файла" subtitle={person.name} width="narrow">
      <ImportScreen {...props} person={person} />
    </Page>
  ),

  moves: {
    read: news('The file is read', 'reading', importIn('ready')),
    unclear: news('The file leaves a question', 'reading', importIn('asking')),
    foreign: news(
      'The file gives another owner',
      'reading',
      importIn('ready', { otherOwner: { birthDate: '1961-11-03', sex: 'male' } }),
    ),
    unreadable: news('The file cannot be read', 'reading', importIn('failed')),
    further: news('The reading moves on', 'reading', importIn('reading', { progress: 0.8 })),
    added: news('All is added', 'storing', importIn('stored')),
    removed: news('All is removed', 'undoing', importIn('undone')),
    answer: {
      label: 'Answer',
      event: { type: 'ANSWER', answers: { 'date-order': 'day' } },
      perform: inTurn(click('radio', /^День/), press('Продолжить')),
    },
    confirm: { label: 'It is her file', event: { type: 'CONFIRM_OWNER' }, perform: press('Это тот же человек') },
    store: {
      label: 'Add to the diary',
      event: { type: 'STORE', metrics: ['accurate-pressure', 'pulse', 'weight'] },
      perform: press(/^Добавить/),
    },
    revise: { label: 'Change the answers', event: { type: 'REVISE' }, perform: press('Изменить ответы') },
    undo: { label: 'Undo', event: { type: 'UNDO' }, perform: press(/^(Отменить импорт|Убрать)$/) },
    keep: { label: 'Keep the readings', event: { type: 'KEEP' }, perform: press('Оставить') },
    discard: { label: 'Discard', event: { type: 'DISCARD' }, perform: press(/^(Не загружать|Убрать из истории)$/) },
  },

  outcomes: {
    answer: { taken: { label: 'The file is read again', gives: importIn('reading') } },
    store: { begun: { label: 'The storing begins', gives: importIn('storing') } },
    undo: { begun: { label: 'The undo begins', gives: importIn('undoing') } },
    discard: { deleted: { label: 'It is deleted', gives: undefined } },
  },

  looks: {
    reading: { title: 'Reading the file', shows: /Ищем измерения/ },
    asking: { title: 'A question', shows: /день или месяц/ },
    answering: { title: 'Sending the answers', shows: /день или месяц/ },
    checkingOwner: { title: 'Whose file?', shows: /файл другого человека/ },
    previewing: { title: 'Preview', shows: /Что нашлось в файле/ },
    starting: { title: 'Starting', shows: /Что нашлось в файле/ },
    storing: { title: 'Storing', shows: /Добавляем в дневник/ },
    stored: { title: 'Stored', shows: /Импорт завершён/ },
    confirmingUndo: { title: 'Undo?', shows: /Убрать измерения этого файла/ },
    startingUndo: { title: 'Starting the undo', shows: /Отменяем импорт/ },
    undoing: { title: 'Undoing', shows: /Отменяем импорт/ },
    undone: { title: 'Undone', shows: /Из дневника убрано/ },
    failed: { title: 'Failed', shows: /Это фотография/ },
    discarding: { title: 'Discarding', shows: /Удаляем загрузку/ },
    discarded: { title: 'Discarded', shows: /Загрузка удалена/ },
  },
});
