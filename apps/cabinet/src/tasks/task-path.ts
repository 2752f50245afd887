import type { Task } from '@medcabinet/domain';
import { paths } from '../app/paths.ts';

const PATHS = { consultation: paths.task, question: paths.question, support: paths.appeal };

export const pathOfTask = ({ id, kind }: Pick<Task, 'id' | 'kind'>) => PATHS[kind](id);
