import { formatDuration, type CallDevice, type CallSide, type CallView, type DeviceProblem } from '@medcabinet/domain';

const DEVICE_PROBLEMS: Record<CallDevice, Record<DeviceProblem, string>> = {
  microphone: {
    denied: 'Нет доступа к микрофону',
    missing: 'Микрофон не найден',
    busy: 'Микрофон не включается',
    unsupported: 'Этот браузер не поддерживает звонки',
  },
  camera: {
    denied: 'Нет доступа к камере',
    missing: 'Камера не найдена',
    busy: 'Камера не включается',
    unsupported: 'Этот браузер не поддерживает видео',
  },
};

const REMEDIES: Record<DeviceProblem, string> = {
  denied: 'Нажмите на значок слева от адреса сайта и разрешите доступ.',
  missing: 'Проверьте подключение или откройте кабинет на телефоне.',
  busy: 'Закройте другие программы для звонков и попробуйте ещё раз.',
  unsupported: 'Откройте кабинет в обновлённом браузере по адресу, который начинается с https.',
};

export const deviceAdvice = (device: CallDevice, problem: DeviceProblem) => ({
  title: DEVICE_PROBLEMS[device][problem],
  remedy: REMEDIES[problem],
});

export const PARTNER_ROLES: Record<CallSide, string> = { patient: 'Врач', staff: 'Пациент' };

/** What the call is waiting for. Nothing while the two talk. */
export function progressOf({ stage, side, call }: CallView): string | undefined {
  if (stage === 'dialing') return 'Набираем…';
  if (stage === 'connecting') return 'Соединяем…';
  if (stage === 'reconnecting') return 'Связь прервалась. Восстанавливаем…';
  if (stage !== 'waiting') return undefined;
  if (side === 'patient') return 'Ждём врача…';
  return call?.status === 'ringing' ? 'Звоним пациенту…' : 'Пациент ответил и проверяет микрофон…';
}

const ANOTHER_TIME = 'Выбрать другое время можно в чате консультации.';
const PATIENT_TOLD = 'В чате пациенту оставлено сообщение о пропущенном звонке.';

/** `isMishap` is for an ending that a telephone would get round. */
export function outcomeOf({ side, call, isLost, talkingSince }: CallView) {
  const isStaff = side === 'staff';
  const length = call?.seconds === undefined ? undefined : `Длительность: ${formatDuration(call.seconds)}.`;
  // The server's word is missing when it could not be reached.
  const ending = call?.ending ?? (isLost ? (talkingSince === undefined ? 'failed' : 'dropped') : 'finished');
  const next = isStaff ? 'Позвоните ещё раз или напишите в чат.' : 'Врач может перезвонить. Пока можно написать в чат.';
  return {
    finished: { title: 'Звонок завершён', text: length ?? 'Камера и микрофон выключены.', isMishap: false },
    missed: isStaff
      ? { title: 'Пациент не ответил', text: PATIENT_TOLD, isMishap: true }
      : { title: 'Пропущенный звонок', text: ANOTHER_TIME, isMishap: false },
    rejected: isStaff
      ? { title: 'Пациент отклонил звонок', text: PATIENT_TOLD, isMishap: true }
      : { title: 'Звонок отклонён', text: ANOTHER_TIME, isMishap: false },
    failed: { title: 'Звонок не состоялся', text: `Соединение не установлено. ${next}`, isMishap: true },
    dropped: { title: 'Звонок прервался', text: [length, next].filter(Boolean).join(' '), isMishap: true },
  }[ending];
}
