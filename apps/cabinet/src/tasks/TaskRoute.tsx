import type { TaskKind } from '@medcabinet/domain';
import { useParams } from 'react-router-dom';
import { MissingPage } from '../shell/MissingPage.tsx';
import { TaskScreen } from './TaskScreen.tsx';

export function TaskRoute({ kind }: { kind: TaskKind }) {
  const { taskId = '' } = useParams();
  return /^[1-9]\d{0,8}$/.test(taskId) ? <TaskScreen key={taskId} id={Number(taskId)} kind={kind} /> : <MissingPage />;
}
