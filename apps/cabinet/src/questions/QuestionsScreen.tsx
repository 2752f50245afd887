import { ButtonLink, IconAdd, Page } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';
import { SECTIONS } from '../tasks/sections.ts';
import { TaskList } from '../tasks/TaskList.tsx';

export function QuestionsScreen() {
  return (
    <Page
      title={SECTIONS.question.label}
      breadcrumbs={[SECTIONS.consultation]}
      back={SECTIONS.consultation}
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
