import { changeReminderSettings } from '@medcabinet/api';
import { failureOf, type ReminderSettings } from '@medcabinet/domain';
import { Banner, Button, Text } from '@medcabinet/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { REMINDERS_KEY } from './queries.ts';

type Changes = Partial<ReminderSettings>;

/** For one card of the page. A choice shows at once, and goes back if it was not saved. */
export function useSavedChoices(stored: ReminderSettings) {
  const client = useClient();
  const queries = useQueryClient();
  const save = useMutation({
    // In turn, so that the last choice is the one that stays.
    scope: { id: 'reminders' },
    mutationFn: (changes: Changes) => changeReminderSettings(client, changes),
    async onSuccess(settings) {
      await queries.cancelQueries({ queryKey: REMINDERS_KEY });
      queries.setQueryData(REMINDERS_KEY, settings);
    },
    // A change that got no answer may have been made all the same.
    onError: () => void queries.invalidateQueries({ queryKey: REMINDERS_KEY }),
  });
  const unsaved = save.isPending ? save.variables : undefined;

  const retry = save.isError && (
    <Button variant="quiet" size="compact" onPress={() => save.mutate(save.variables)}>
      Повторить
    </Button>
  );
  const outcome = save.isError ? (
    <Banner tone="warning" title="Не удалось сохранить" action={retry}>
      {failureOf(save.error).message}
    </Banner>
  ) : (
    !save.isIdle && (
      <Text size="small" tone="muted" role="status">
        {save.isPending ? 'Сохраняем…' : 'Сохранено'}
      </Text>
    )
  );

  return {
    settings: { ...stored, ...unsaved },
    change: (changes: Changes) => save.mutate({ ...unsaved, ...changes }),
    outcome,
  };
}
