import { capitalize, formatAge, formatFullName, formatRelative, type Relative } from '@medcabinet/domain';
import { Button, ChoiceCards, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { profileQuery } from '../profile/queries.ts';
import { BookingPage, type BookingProps } from './BookingPage.tsx';

const HOLDER = 'holder';

const relativeOption = (relative: Relative) => ({
  value: String(relative.id),
  title: formatFullName(relative),
  description: capitalize(formatAge(relative) ?? 'возраст не указан'),
});

export function PatientStep({ relatives, ...props }: BookingProps & { relatives: Relative[] }) {
  const { snapshot, send } = props;
  const { relative, service, storesPatient } = snapshot.context;
  const profile = useQuery(profileQuery(useClient())).data;
  const holder = { value: HOLDER, title: 'Для меня', description: profile && formatFullName(profile) };
  const action = <Button onPress={() => send({ type: 'NEXT' })}>Далее</Button>;

  return (
    <BookingPage {...props} title="Для кого консультация?" footer={{ summary: service?.name, action }}>
      <ChoiceCards
        label="Пациент"
        options={[holder, ...relatives.map(relativeOption)]}
        value={relative ? String(relative.id) : HOLDER}
        onChange={(id) => send({ type: 'CHOOSE_PATIENT', relative: relatives.find((each) => String(each.id) === id) })}
      />
      <Text size="small" tone="muted" role="status">
        {relative
          ? `${storesPatient ? 'Врач' : 'В начале описания врач'} увидит: «Пациент: ${formatRelative(relative)}».`
          : 'Врач будет считать, что речь идёт о вашем здоровье.'}
      </Text>
    </BookingPage>
  );
}
