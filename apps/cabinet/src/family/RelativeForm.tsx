import { addFamilyMember, saveFamilyMember } from '@medcabinet/api';
import { failureOf, formatShortName, nameProblems, type FamilyMember } from '@medcabinet/domain';
import { Button, Card, Form, Page, Select, useToast } from '@medcabinet/ui';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';
import { BirthDateField } from '../profile/fields/BirthDateField.tsx';
import { NameFields } from '../profile/fields/NameFields.tsx';
import { SexField } from '../profile/fields/SexField.tsx';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { useFamilyUpdate } from './family-update.ts';
import { relationsQuery } from './queries.ts';
import { useRelativeDraft } from './relative-draft.ts';

export const backToFamily = { href: paths.family, label: 'Семья' };

interface RelativeFormProps {
  /** Absent for a new person. */
  stored?: FamilyMember;
  /** Stands under the form. */
  children?: ReactNode;
}

export function RelativeForm({ stored, children }: RelativeFormProps) {
  const client = useClient();
  const navigate = useNavigate();
  const toast = useToast();
  const updateFamily = useFamilyUpdate();
  const formId = useId();
  const relations = useQuery(relationsQuery(client));
  const { details, change, isEdited, discard } = useRelativeDraft(stored);

  const save = useMutation({
    mutationFn: () => (stored ? saveFamilyMember(client, stored, details) : addFamilyMember(client, details)),
    onSuccess(saved) {
      discard();
      updateFamily((family) =>
        family.some(({ id }) => id === saved.id)
          ? family.map((member) => (member.id === saved.id ? saved : member))
          : [...family, saved],
      );
    },
  });

  function leave(saved: FamilyMember) {
    toast({
      kind: 'success',
      message: stored ? 'Изменения сохранены' : `${formatShortName(saved)} теперь в вашей семье`,
    });
    void navigate(paths.family, { replace: true });
  }

  const failure = save.error ? failureOf(save.error) : undefined;
  const problems = nameProblems(details, stored);
  const isFilled = details.relationId && details.sex && details.birthDate;
  const isBlocked = !isFilled || Object.values(problems).some(Boolean);
  const action = (
    <Button type="submit" form={formId} isBlocked={isBlocked} isPending={save.isPending}>
      {stored ? 'Сохранить' : 'Добавить'}
    </Button>
  );

  return (
    <Page
      title={stored ? formatShortName(stored) || 'Без имени' : 'Новый член семьи'}
      subtitle="Эти данные врач увидит в консультации"
      width="narrow"
      back={backToFamily}
      footer={relations.data && { action, summary: stored && isEdited ? 'Есть несохранённые изменения' : undefined }}
    >
      <Loaded query={relations} skeleton={<CardsSkeleton count={2} />}>
        {(list) => (
          <Card>
            <Form
              id={formId}
              problems={problems}
              errors={failure && (failure.fields ?? { form: failure.message })}
              isPending={save.isPending}
              onSubmit={() => save.mutate(undefined, { onSuccess: leave })}
            >
              <Select
                label="Кем вам приходится"
                name="relationId"
                options={list.map(({ id, name }) => ({ value: id, label: name }))}
                value={details.relationId ?? null}
                onChange={(relationId) => change({ relationId })}
                isRequired
              />
              <NameFields value={details} onChange={change} />
              <BirthDateField
                value={details.birthDate}
                stored={stored?.birthDate}
                onChange={(date) => change({ birthDate: date ?? undefined })}
                isRequired
              />
              <SexField value={details.sex} onChange={(sex) => change({ sex })} isRequired />
            </Form>
          </Card>
        )}
      </Loaded>
      {children}
    </Page>
  );
}
