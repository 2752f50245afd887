import { formatDate, sexLabels, type OtherOwner } from '@medcabinet/domain';
import { Banner, Button, DescriptionList } from '@medcabinet/ui';
import type { StepProps } from './step-props.ts';
import { StepActions } from './StepActions.tsx';

export function OwnerStep({ snapshot, send, person }: StepProps) {
  const inFile = snapshot.context.current.otherOwner ?? {};
  const describe = ({ birthDate, sex }: OtherOwner) =>
    [
      inFile.birthDate && birthDate && `дата рождения ${formatDate(birthDate)}`,
      inFile.sex && sex && `пол ${sexLabels[sex].toLowerCase()}`,
    ].filter(Boolean);
  return (
    <>
      <Banner tone="warning" title="Похоже, это файл другого человека">
        Чужие измерения исказят графики и отчёт для врача. Файл члена семьи нужно загружать в его дневник.
      </Banner>
      <DescriptionList
        items={[
          { label: 'В файле', value: describe(inFile).join(', ') },
          { label: 'В дневнике', value: [person.name, ...describe(person)].join(', ') },
        ]}
      />
      <StepActions snapshot={snapshot} send={send}>
        <Button onPress={() => send({ type: 'DISCARD' })}>Не загружать</Button>
        <Button variant="secondary" onPress={() => send({ type: 'CONFIRM_OWNER' })}>
          Это тот же человек
        </Button>
      </StepActions>
    </>
  );
}
