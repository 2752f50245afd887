import { failureOf, isInconclusive } from '@medcabinet/domain';
import { Banner } from '@medcabinet/ui';

export function SendingProblem({ error }: { error: unknown }) {
  const failure = failureOf(error);
  return isInconclusive(failure) ? (
    <Banner tone="warning" title="Не удалось узнать, дошёл ли отчёт">
      Отправьте ещё раз: второй копии в чате не появится.
    </Banner>
  ) : (
    <Banner tone="danger" title="Отчёт не отправлен">
      {failure.message}
    </Banner>
  );
}
