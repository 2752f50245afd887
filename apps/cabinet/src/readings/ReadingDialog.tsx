import { loadWeightOverview } from '@medcabinet/api';
import { haveSameValues, TRACKERS, trackers, type NewReading, type TrackerId } from '@medcabinet/domain';
import { createReadingEntryMachine, type ReadingEntryServices } from '@medcabinet/flows';
import { useToast } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { useDiary } from '../diary/diary-context.ts';
import { diaryKey } from '../diary/queries.ts';
import { useHoldPopups } from '../popups/held-popups.ts';
import { useBackClosesDialog } from '../shell/back-closes-dialog.ts';
import { keptEntry } from './kept-entry.ts';
import type { ReadingRequest } from './reading-request.ts';
import { outcomeWording, useSaveReading } from './reading-writes.ts';
import { ReadingEntryScreen } from './ReadingEntryScreen.tsx';

interface ReadingDialogProps {
  /** Open while there is one. `{}` asks which metric. */
  request: ReadingRequest | undefined;
  onClose: () => void;
  onSaved?: (reading: NewReading) => void;
}

/** Adds or corrects a reading of the person whose diary is open. Keep it mounted, so that «Назад» can close it. */
export function ReadingDialog({ request, ...handlers }: ReadingDialogProps) {
  useBackClosesDialog('reading', request !== undefined, handlers.onClose);
  return request && <OpenDialog request={request} {...handlers} />;
}

function OpenDialog({ request, onClose, onSaved }: ReadingDialogProps & { request: ReadingRequest }) {
  const client = useClient();
  const toast = useToast();
  const saveReading = useSaveReading();
  const { accountId, person, patient, isOn } = useDiary();
  const { original, prefilled } = request;
  const keptFor = (id: TrackerId) => keptEntry(client.session, { accountId, personId: person.id }, id, request);

  const save: ReadingEntryServices['save'] = async ({ trackerId, reading: typed, advice }, left) => {
    const tracker = trackers[trackerId];
    const kept = keptFor(trackerId);
    const start = original ?? prefilled;
    const source = start && haveSameValues(tracker, start.values, typed.values) ? start.source : 'manual';
    const write = { tracker, original, reading: { ...typed, source }, key: kept.key() };
    const wording = outcomeWording(write, person.name);
    // From here the outbox keeps it over a reload, and a draft beside it would invite a second entry.
    const takeBack = original || client.session.isBorrowed() ? undefined : kept.handOver();
    const { warning, isUnsent } = await saveReading(write).catch((error: unknown) => {
      takeBack?.();
      if (left.aborted) toast({ kind: 'error', message: `${wording.failed(error)}. Введённое осталось в форме.` });
      throw error;
    });
    if (!takeBack) kept.forget();
    if (left.aborted || !(advice ?? warning)) toast(wording.toastOf({ isUnsent }));
    if (left.aborted && warning) toast({ kind: 'warning', message: warning });
    onSaved?.(write.reading);
    return { warning, isUnsent };
  };

  const [machine] = useState(() => createReadingEntryMachine({ now: Date.now, save }));
  const [snapshot, send] = useMachine(machine, { input: { patient, trackerId: request.tracker?.id } });
  const { trackerId, entered } = snapshot.context;

  const { data: height } = useQuery({
    queryKey: diaryKey(person.id, 'WEIGHT', 'height'),
    queryFn: async () => (await loadWeightOverview(client, person.id)).height ?? null,
    enabled: trackerId === 'weight' && !original,
  });

  // The server's popup says the same. It waits, and stands as the reminder once this dialog is closed.
  useHoldPopups(entered?.advice?.severity === 'urgent');

  const isOver = snapshot.status === 'done';
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (isOver) close();
  }, [isOver]);

  return (
    <ReadingEntryScreen
      snapshot={snapshot}
      send={send}
      personName={person.name}
      request={request}
      choices={TRACKERS.filter(({ module }) => isOn(module))}
      keptFor={keptFor}
      known={height && !original ? { height } : undefined}
    />
  );
}
