import type { FeedbackNote } from '@medcabinet/api';
import { isPositiveRating, type Task } from '@medcabinet/domain';
import { FeedbackPanel } from '@medcabinet/ui';
import { useState } from 'react';
import { NoteDialog } from './NoteDialog.tsx';
import { RatingDialog } from './RatingDialog.tsx';
import { NOTE_WORDING, RATING_WORDING } from './wording.ts';

/** Both notes are always offered. The rating decides which one leads. */
const MOODS = {
  unrated: { hint: 'Оцените от 1 до 5.', order: ['thanks', 'claim'] },
  pleased: { hint: 'Спасибо за оценку! Рады, что смогли помочь.', order: ['thanks', 'claim'] },
  displeased: { hint: 'Спасибо за оценку. Нам важно знать, что пошло не так.', order: ['claim', 'thanks'] },
} as const;

export function TaskFeedback({ task }: { task: Task }) {
  const [chosenRating, setChosenRating] = useState<number>();
  const [openNote, setOpenNote] = useState<FeedbackNote>();
  const { rating } = task;
  const { hint, order } =
    rating === undefined ? MOODS.unrated : MOODS[isPositiveRating(rating) ? 'pleased' : 'displeased'];

  return (
    <>
      <FeedbackPanel
        title={RATING_WORDING[task.kind].title}
        hint={hint}
        rating={chosenRating ?? rating}
        onRate={setChosenRating}
        notes={order.map((note, place) => ({
          label: NOTE_WORDING[note].sentLabel,
          actionLabel: NOTE_WORDING[note].action,
          text: task[note],
          isQuiet: rating !== undefined && place > 0,
          onPress: () => setOpenNote(note),
        }))}
      />
      {chosenRating !== undefined && (
        <RatingDialog task={task} rating={chosenRating} onClose={() => setChosenRating(undefined)} />
      )}
      {openNote && !task[openNote] && (
        <NoteDialog taskId={task.id} note={openNote} onClose={() => setOpenNote(undefined)} />
      )}
    </>
  );
}
