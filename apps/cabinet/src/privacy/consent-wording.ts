import { moduleTitles, SHARED_DAYS, type Consent } from '@medcabinet/domain';

interface Wording {
  title: string;
  scope: string;
}

export function consentWording({ kind, recipient = 'без имени', taskId, modules }: Consent): Wording {
  const task = `консультация №\u00a0${taskId}`;
  switch (kind) {
    case 'registration':
      return {
        title: 'Обработка персональных данных',
        scope: 'Дано при регистрации. По нему хранится и дневник здоровья. Чтобы его отозвать, удалите аккаунт.',
      };
    case 'doctor':
      return {
        title: `Доступ врача: ${recipient}`,
        scope: `Медкарта, лекарства и измерения за ${SHARED_DAYS} день, пока идёт ${task}.`,
      };
    case 'observer':
      return {
        title: `Доступ наблюдателя: ${recipient}`,
        scope: `Разделы дневника: ${modules.map((module) => moduleTitles[module]).join(', ')}.`,
      };
    case 'recording':
      return {
        title: `Запись звонка: ${recipient}`,
        scope: `Вы ответили на звонок с предупреждением о записи, ${task}. Согласие касалось только этого звонка. Об удалении записи попросите поддержку.`,
      };
  }
}
