import { ButtonLink, IconAdd, Page } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';
import { TaskList } from '../tasks/TaskList.tsx';
import { consultationsCrumb, questionsCrumb } from './trail.ts';

export function QuestionsScreen() {
  return (
    <Page
      title={questionsCrumb.label}
      breadcrumbs={[consultationsCrumb]}
      back={consultationsCrumb}
      action={
        <ButtonLink href={paths.askQuestion} icon={IconAdd}>
          Задать вопрос
        </ButtonLink>
      }
    >
      <TaskList kind="question" />
    </Page>
  );
}
