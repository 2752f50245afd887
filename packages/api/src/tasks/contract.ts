import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, listOf, nothing } from '../declaration/wire-types.ts';
import { taskListInput, wireTask } from './wire.ts';

export const tasks = operation({
  id: 'tasks',
  origin: 'spec',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/tasks',
  access: { roles: PATIENT },
  input: taskListInput,
  reply: listOf(wireTask),
});

export const task = operation({
  id: 'task',
  origin: 'assumed',
  family: 'crm',
  method: 'GET',
  path: '/api/v1/cp/tasks/{id}',
  access: { roles: PATIENT, owns: { id: 'task' } },
  input: z.strictObject({ id }),
  reply: wireTask,
});

/** It carries the wanted value, so that a repeat after a lost reply does not undo it. */
export const setTaskFavorite = operation({
  id: 'setTaskFavorite',
  origin: 'assumed',
  family: 'crm',
  method: 'POST',
  path: '/api/v1/cp/tasks/{id}/favorite',
  access: { roles: PATIENT, owns: { id: 'task' } },
  input: z.strictObject({ id, is_favorite: z.boolean() }),
  reply: nothing,
});
