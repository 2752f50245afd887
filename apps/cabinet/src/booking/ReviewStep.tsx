import { Banner, Button, Link } from '@medcabinet/ui';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { paths } from '../app/paths.ts';
import { BookingPage, type BookingProps } from './BookingPage.tsx';
import { BookingSummary } from './BookingSummary.tsx';

export function ReviewStep(props: BookingProps) {
  const { snapshot, send } = props;
  const { failure } = snapshot.context;
  const isUnconfirmed = snapshot.matches('unconfirmed');

  const action = (
    <Button
      isPending={snapshot.matches('submitting')}
      onPress={() => send({ type: isUnconfirmed ? 'RETRY' : 'SUBMIT' })}
    >
      {isUnconfirmed ? 'Проверить и повторить' : 'Получить консультацию'}
    </Button>
  );

  return (
    <BookingPage {...props} title={isUnconfirmed ? 'Запись не подтверждена' : 'Проверьте запись'} footer={{ action }}>
      {isUnconfirmed ? (
        <Banner tone="warning" title={failure?.message}>
          Мы не знаем, создалась ли запись. Нажмите «Проверить и повторить»: если она уже есть, вторая не появится.
          Можно также заглянуть в <Link href={paths.tasks}>список консультаций</Link>.
        </Banner>
      ) : (
        <FailureBanner failure={failure} />
      )}
      <BookingSummary {...props} />
    </BookingPage>
  );
}
