import {
  dayCountOf,
  FailureError,
  formatDateRange,
  formatDayCount,
  menstruationMessages,
  menstruationProblem,
  type DateRange,
  type MenstruationChange,
  type PlainDate,
} from '@medcabinet/domain';
import { useState } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { Link } from '../../actions/Link/Link.tsx';
import { Banner } from '../../display/Banner/Banner.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { singleDay } from '../month/days.ts';
import * as styles from '../month/month.css.ts';
import { MonthGrid, type DayLook } from '../month/MonthGrid.tsx';
import * as split from '../widget/split.css.ts';

interface MenstruationEditorProps {
  previous: DateRange | undefined;
  others: readonly DateRange[];
  /** The day from which a new range starts out. */
  date: PlainDate;
  today: PlainDate;
  lookOf: (date: PlainDate) => DayLook;
  consultationHref?: string;
  onSave: (change: MenstruationChange) => void | Promise<void>;
  onClose: () => void;
}

const UNSAVED = 'Не удалось сохранить. Выбранные дни остались на месте.';

export function MenstruationEditor({
  previous,
  others,
  date,
  today,
  lookOf,
  consultationHref,
  onSave,
  onClose,
}: MenstruationEditorProps) {
  const [draft, setDraft] = useState(previous ?? singleDay(date));
  const [problem, setProblem] = useState<string>();
  const [isSaving, setIsSaving] = useState(false);

  async function send(change: MenstruationChange) {
    if (isSaving) return;
    const found = change.next && menstruationProblem(change.next, others, today);
    setProblem(found && menstruationMessages[found]);
    if (found) return;
    setIsSaving(true);
    try {
      await onSave(change);
      onClose();
    } catch (error) {
      setProblem(`${UNSAVED} ${error instanceof FailureError ? error.message : 'Попробуйте ещё раз.'}`);
      setIsSaving(false);
    }
  }
  function choose(range: DateRange) {
    setDraft(range);
    setProblem(undefined);
  }

  return (
    <div className={split.columns}>
      <div className={split.main}>
        <MonthGrid
          label="Дни менструации"
          selects="range"
          value={draft}
          onChange={choose}
          today={today}
          lookOf={lookOf}
          autoFocus
        />
      </div>
      <div className={split.side}>
        <div className={styles.panel} role="status">
          <Text size="small" tone="muted">
            {isSaving ? 'Сохраняем…' : 'Выберите первый день менструации, затем последний'}
          </Text>
          <Text size="lead" weight="bold">
            {formatDateRange(draft, today)}, {formatDayCount(dayCountOf(draft))}
          </Text>
        </div>
        {problem && (
          <Banner
            tone="danger"
            action={
              problem === menstruationMessages.length &&
              consultationHref && <Link href={consultationHref}>Записаться к врачу</Link>
            }
          >
            {problem}
          </Banner>
        )}
        <Inline>
          {/* Not `isPending`: its announcement points at the button, which is gone once the save succeeds. */}
          <Button isBlocked={isSaving} onPress={() => void send({ previous, next: draft })}>
            Сохранить
          </Button>
          <Button variant="quiet" isDisabled={isSaving} onPress={onClose}>
            Отмена
          </Button>
          {previous && (
            <Button variant="danger" isBlocked={isSaving} onPress={() => void send({ previous })}>
              Убрать отметку
            </Button>
          )}
        </Inline>
      </div>
    </div>
  );
}
