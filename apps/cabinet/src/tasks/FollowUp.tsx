import type { Task } from '@medcabinet/domain';
import { ButtonLink } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';

function bookingAfter({ id, cardId, serviceId }: Task): string {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries({ cardClientId: cardId, serviceId, relatedTaskId: id })) {
    if (value) params.set(name, String(value));
  }
  return `${paths.booking}?${params}`;
}

/** The way on from a closed task: another of its kind. */
export function FollowUp({ task }: { task: Task }) {
  const { href, label } = {
    consultation: { href: bookingAfter(task), label: 'Записаться снова' },
    question: { href: paths.askQuestion, label: 'Задать новый вопрос' },
    support: { href: paths.createAppeal, label: 'Новое обращение' },
  }[task.kind];
  return (
    <ButtonLink href={href} size="compact">
      {label}
    </ButtonLink>
  );
}
