import { reviewDeskStudy, type Client, type DeskStudy } from '@medcabinet/api';
import { failureOf, rejectionReasonsOf, rejectionWording, VERDICT_LIMITS, verdictProblems } from '@medcabinet/domain';
import { Banner, Button, Form, RadioGroup, SegmentedControl, Text, TextArea, useToast } from '@medcabinet/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { FindingsFields } from './FindingsFields.tsx';
import { STUDIES_KEY } from './queries.ts';
import { draftOf, useVerdictValues, valuesOf } from './verdict-form.ts';

const ANSWERS = [
  { value: 'findings', label: 'Оценить' },
  { value: 'rejection', label: 'Отклонить' },
] as const;

interface VerdictFormProps {
  client: Client;
  memberId: number;
  study: DeskStudy;
  /** It can no longer be answered. What was typed stays on the page. */
  isGone: boolean;
  /** Given where the form corrects a verdict. */
  onCancel?: () => void;
}

export function VerdictForm({ client, memberId, study, isGone, onCancel }: VerdictFormProps) {
  const { kind, verdict } = study;
  const queries = useQueryClient();
  const navigate = useNavigate();
  const toast = useToast();
  const { values, change, forget } = useVerdictValues(client, memberId, study);
  const draft = draftOf(kind, values);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => reviewDeskStudy(client, study, draft),
    onSuccess() {
      forget();
      toast({ kind: 'success', message: verdict ? 'Исправление отправлено пациенту' : 'Ответ отправлен пациенту' });
    },
    onError(error) {
      // The form gives way to the verdict that stands, so the refusal cannot be shown inside it.
      const refusal = failureOf(error);
      if (refusal.kind === 'conflict') toast({ kind: 'warning', message: refusal.message });
    },
    // After a failure too, since the verdict may have been recorded, or a colleague's may.
    onSettled: () => void queries.invalidateQueries({ queryKey: STUDIES_KEY }),
  });
  const failure = error ? failureOf(error) : undefined;
  const isTooLate = isGone || failure?.kind === 'notFound';
  const isUnchanged = verdict && JSON.stringify(draft) === JSON.stringify(draftOf(kind, valuesOf(verdict)));
  const problems =
    values.isRejected && !values.reason ? { rejection: 'Выберите причину' } : verdictProblems(kind, draft);

  function submit() {
    if (isUnchanged) toast({ kind: 'info', message: 'В ответе ничего не изменилось' });
    else mutate(undefined, { onSuccess: () => void navigate('/studies') });
  }

  return (
    <Form
      aria-label="Ответ"
      problems={problems}
      errors={isTooLate ? undefined : (failure?.fields ?? { request: failure?.message })}
      isPending={isPending}
      onSubmit={submit}
    >
      <SegmentedControl
        label="Вид ответа"
        options={ANSWERS}
        value={values.isRejected ? 'rejection' : 'findings'}
        onChange={(answer) => change({ isRejected: answer === 'rejection' })}
      />
      {values.isRejected ? (
        <RadioGroup
          label="Причина"
          name="rejection"
          options={rejectionReasonsOf[kind].map((value) => ({ value, label: rejectionWording[value].label }))}
          value={values.reason ?? null}
          onChange={(reason) => change({ reason })}
        />
      ) : (
        <FindingsFields kind={kind} values={values} change={change} />
      )}
      {kind === 'cough' && (
        <TextArea
          label="Заголовок комментария"
          name="commentTitle"
          rows={1}
          maxLength={VERDICT_LIMITS.line}
          value={values.commentTitle ?? ''}
          onChange={(commentTitle) => change({ commentTitle })}
        />
      )}
      <TextArea
        label="Комментарий для пациента"
        name="comment"
        rows={2}
        maxLength={VERDICT_LIMITS.paragraph}
        value={values.comment ?? ''}
        onChange={(comment) => change({ comment })}
      />
      {isTooLate ? (
        <Banner tone="danger" title="Ответить уже нельзя">
          Исследование оценил другой специалист, или пациент его удалил. Ваш текст не отправлен, его можно скопировать.
        </Banner>
      ) : (
        <>
          <Text size="small" tone="muted">
            {verdict
              ? 'Новый ответ заменит прежний. Пациент увидит, что он исправлен, и получит уведомление, если не отключил их.'
              : 'Пациент сразу увидит ответ с вашим именем.'}
          </Text>
          <Button type="submit" isPending={isPending}>
            {verdict ? 'Отправить исправление' : 'Отправить пациенту'}
          </Button>
          {onCancel && (
            <Button
              variant="quiet"
              onPress={() => {
                forget();
                onCancel();
              }}
            >
              Оставить прежний ответ
            </Button>
          )}
        </>
      )}
    </Form>
  );
}
