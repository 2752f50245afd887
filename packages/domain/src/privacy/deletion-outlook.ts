import { formatPrice, type Kopecks } from '../booking/payment.ts';

/** What deleting this account would touch besides its own data. */
export interface DeletionOutlook {
  dependants: string[];
  openConsultations: number;
  /** The balance, with what was paid for consultations that are still open. */
  unspent: Kopecks;
  hasOpenPayment: boolean;
  /** Those that can still be used. */
  cards: { name: string; isOwn: boolean; hasMembers: boolean }[];
  observers: number;
  observedDiaries: number;
}

function cardWarning({ name, isOwn, hasMembers }: DeletionOutlook['cards'][number]): string {
  if (!isOwn) return `Вы перестанете быть участником карты «${name}». У её владельца она останется.`;
  const lost = `Карта «${name}» для вас пропадёт, её стоимость не вернётся.`;
  if (!hasMembers) return lost;
  return `${lost} Участники со своим кабинетом смогут пользоваться ею до конца срока, остальных мы удалим.`;
}

export function deletionWarnings(outlook: DeletionOutlook): string[] {
  const { dependants, openConsultations, unspent, hasOpenPayment, cards, observers, observedDiaries } = outlook;
  return [
    unspent > 0 &&
      `У вас не потрачено ${formatPrice(unspent)}, считая оплаченные консультации. Сами эти деньги не вернутся: попросите поддержку о возврате до удаления.`,
    hasOpenPayment && 'У вас есть начатая оплата. Не завершайте её: после удаления покупку некому будет выдать.',
    openConsultations > 0 && `Незавершённые консультации (${openConsultations}) отменятся, время врача освободится.`,
    dependants.length > 0 && `Удалятся профили и дневники близких: ${dependants.join(', ')}.`,
    ...new Set(cards.map(cardWarning)),
    observers > 0 && `Наблюдатели (${observers}) потеряют доступ к дневнику.`,
    observedDiaries > 0 && `Вы потеряете доступ к чужим дневникам (${observedDiaries}). У владельцев они останутся.`,
  ].filter((warning) => warning !== false);
}
