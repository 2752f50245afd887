import {
  formatPhone,
  inquiryProblem,
  isInconclusive,
  MAX_TEXT_LENGTH,
  NBSP,
  type Failure,
  type Task,
} from '@medcabinet/domain';
import {
  Button,
  Card,
  EmergencyNotice,
  FileDrop,
  Form,
  Link,
  Page,
  RadioGroup,
  TextArea,
  type PageProps,
} from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { useClient } from '../app/client-context.ts';
import { profileQuery } from '../profile/queries.ts';
import { pathOfTask } from '../tasks/task-path.ts';
import type { InquiryForm } from './inquiry-form.ts';

export type InquiryFrame = Pick<PageProps, 'title' | 'breadcrumbs' | 'back'>;

interface InquiryPageProps {
  frame: InquiryFrame;
  form: InquiryForm;
  subtitle: string;
  descriptionLabel: string;
  placeholder: string;
  /** The field that says what it is about. */
  subject: ReactNode;
  /** The field that says when to answer. */
  time?: ReactNode;
  /** What is wrong with the fields that are passed in. */
  problems: Record<string, string | undefined>;
  onSubmit: () => void;
  children?: ReactNode;
}

function answerOptions(phone: string | undefined) {
  const number = phone && formatPhone(phone).replaceAll(' ', NBSP);
  return [
    { value: 'app', label: 'В приложении', description: 'Напишем в чат личного кабинета' },
    {
      value: 'phone',
      label: number ? `По телефону ${number}` : 'По телефону',
      description: 'Позвоним на номер из вашего профиля',
    },
  ];
}

function errorsOf(failure: Failure) {
  const advice = 'Всё, что вы ввели, сохранено. Нажмите «Отправить» ещё раз: повтора не будет.';
  return failure.fields ?? { request: isInconclusive(failure) ? `${failure.message} ${advice}` : failure.message };
}

function EarlierArrival({ task }: { task: Task }) {
  return (
    <>
      Прошлая отправка всё же дошла, но без последних правок. Допишите их{' '}
      <Link href={pathOfTask(task)}>{`в чате №${NBSP}${task.id}`}</Link> или отправьте отдельно.
    </>
  );
}

export function InquiryPage({ frame, form, subtitle, subject, time, onSubmit, children, ...props }: InquiryPageProps) {
  const formId = useId();
  const phone = useQuery(profileQuery(useClient())).data?.phone;
  const { description, answerType, uploads, change, failure, earlierTask, isSending } = form;
  const problems = { ...props.problems, description: inquiryProblem(description), files: uploads.problem };

  const action = (
    <Button type="submit" form={formId} isPending={isSending}>
      Отправить
    </Button>
  );

  return (
    <Page
      {...frame}
      subtitle={subtitle}
      width="narrow"
      footer={{ summary: earlierTask && <EarlierArrival task={earlierTask} />, action }}
    >
      <EmergencyNotice />
      <Form
        id={formId}
        problems={problems}
        errors={failure && errorsOf(failure)}
        isPending={isSending}
        onSubmit={onSubmit}
      >
        <Card gap={5}>
          {subject}
          <TextArea
            label={props.descriptionLabel}
            name="description"
            isRequired
            placeholder={props.placeholder}
            maxLength={MAX_TEXT_LENGTH}
            value={description}
            onChange={(text) => change({ description: text })}
          />
          <FileDrop label="Файлы" name="files" {...uploads.field} />
        </Card>
        <Card gap={5}>
          <RadioGroup
            label="Как вам ответить"
            name="answer_type"
            isRequired
            options={answerOptions(phone)}
            value={answerType}
            onChange={(chosen) => change({ answerType: chosen })}
          />
          {time}
        </Card>
        {children}
      </Form>
    </Page>
  );
}
