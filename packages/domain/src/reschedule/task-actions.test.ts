import { expect, it } from 'vitest';
import { changeRefusals, missingActionsNote, offersCancel, offersReschedule } from './task-actions.ts';

it.each([
  ['consultation', 'new', true, [true, true, undefined]],
  ['consultation', 'inProcess', true, [true, true, undefined]],
  ['consultation', 'new', false, [true, false, changeRefusals.fixedTime]],
  ['consultation', 'info', true, [false, false, changeRefusals.awaitsInfo]],
  ['consultation', 'unknown', true, [false, false, changeRefusals.unknownStatus]],
  ['consultation', 'ended', true, [false, false, undefined]],
  ['question', 'info', true, [true, false, undefined]],
  ['question', 'cancelled', false, [false, false, undefined]],
  ['support', 'unknown', false, [true, false, undefined]],
])('offers or explains each action: %s, %s, flag %s', (kind, status, canReschedule, expected) => {
  const task = { kind, status, canReschedule };
  expect([offersCancel(task), offersReschedule(task), missingActionsNote(task)]).toEqual(expected);
});
