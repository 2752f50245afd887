import { formatDateTime } from '@medcabinet/domain';
import type { DiaryImportSnapshot } from '@medcabinet/flows';
import { Card, Heading, Stack, Text, useTimeZone } from '@medcabinet/ui';
import { useEffect, useRef, type ComponentType } from 'react';
import { OwnerStep } from './OwnerStep.tsx';
import { PreviewStep } from './PreviewStep.tsx';
import { QuestionsStep } from './QuestionsStep.tsx';
import { StoredStep } from './StoredStep.tsx';
import type { StepProps } from './step-props.ts';
import { TakenBackStep } from './TakenBackStep.tsx';
import { formatFileName } from './wording.ts';
import { WorkStep } from './WorkStep.tsx';

type Step = [title: string, body?: ComponentType<StepProps>];

const QUESTIONS: Step = ['Уточните, как читать файл', QuestionsStep];
const PREVIEW: Step = ['Что нашлось в файле', PreviewStep];
const STORED: Step = ['Импорт завершён', StoredStep];
const UNDOING: Step = ['Отменяем импорт', WorkStep];

const STEPS: Record<DiaryImportSnapshot['value'], Step> = {
  placing: [''],
  reading: ['Читаем файл', WorkStep],
  asking: QUESTIONS,
  answering: QUESTIONS,
  checkingOwner: ['Чьи это данные?', OwnerStep],
  previewing: PREVIEW,
  starting: PREVIEW,
  storing: ['Добавляем в дневник', WorkStep],
  stored: STORED,
  confirmingUndo: STORED,
  startingUndo: UNDOING,
  undoing: UNDOING,
  undone: ['Импорт отменён', TakenBackStep],
  failed: ['Импорт не удался', TakenBackStep],
  discarding: ['Удаляем загрузку…'],
  discarded: ['Загрузка удалена'],
};

export function ImportScreen(props: StepProps) {
  const { value, context } = props.snapshot;
  const { fileName, uploadedAt } = context.current;
  const [title, Body] = STEPS[value];
  const timeZone = useTimeZone();
  const heading = useRef<HTMLHeadingElement>(null);
  const announced = useRef(title);

  // The pressed button goes with its step, and a step may also end by itself.
  useEffect(() => {
    if (announced.current !== title) heading.current?.focus();
    announced.current = title;
  }, [title]);

  return (
    <Card gap={5}>
      <Stack gap={1}>
        <Heading level={2} ref={heading}>
          {title}
        </Heading>
        <Text size="small" tone="muted">
          {formatFileName(fileName)} · {formatDateTime(uploadedAt, timeZone)}
        </Text>
      </Stack>
      {Body && <Body {...props} />}
    </Card>
  );
}
