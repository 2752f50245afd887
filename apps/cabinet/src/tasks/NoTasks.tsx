import type { ListQuery } from '@medcabinet/api';
import type { TaskKind } from '@medcabinet/domain';
import { Button, EmptyState } from '@medcabinet/ui';

const WORDING = {
  consultation: {
    none: 'Консультаций пока нет',
    noneActive: 'Активных консультаций нет',
    invitation: 'Нажмите «Получить консультацию», выберите врача и удобное время. Переписка сохранится здесь.',
    aboutActive: 'Здесь будут консультации, которые назначены или ещё идут. Прошедшие — на вкладке «Все».',
  },
  question: {
    none: 'Вопросов пока нет',
    noneActive: 'Активных вопросов нет',
    invitation: 'Спросите, что входит в вашу карту и как получить услугу. Ответ сохранится здесь.',
    aboutActive: 'Здесь будут вопросы, по которым ещё идёт переписка. Остальные — на вкладке «Все».',
  },
  support: {
    none: 'Обращений пока нет',
    noneActive: 'Активных обращений нет',
    invitation: 'Если что-то не работает или непонятно, напишите нам. Переписка сохранится здесь.',
    aboutActive: 'Здесь будут обращения, по которым ещё идёт переписка. Остальные — на вкладке «Все».',
  },
} satisfies Record<TaskKind, Record<string, string>>;

interface NoTasksProps {
  kind: TaskKind;
  query: ListQuery;
  onSearchEverywhere: () => void;
}

export function NoTasks({ kind, query: { search, activeOnly, favouriteOnly }, onSearchEverywhere }: NoTasksProps) {
  const { none, noneActive, invitation, aboutActive } = WORDING[kind];
  if (search) {
    const everywhere = (activeOnly || favouriteOnly) && (
      <Button variant="secondary" onPress={onSearchEverywhere}>
        Искать среди всех
      </Button>
    );
    return (
      <EmptyState drawing="search" title="Ничего не нашлось" action={everywhere}>
        Попробуйте другое слово или номер.
      </EmptyState>
    );
  }
  if (favouriteOnly) {
    return (
      <EmptyState drawing="chat" title="В избранном пока пусто">
        Отметьте звёздочкой на вкладке «Все» то, к чему захотите вернуться.
      </EmptyState>
    );
  }
  return (
    <EmptyState drawing="chat" title={activeOnly ? noneActive : none}>
      {activeOnly ? aboutActive : invitation}
    </EmptyState>
  );
}
