import { callViewOf, type CallEvent, type CallSnapshot } from '@medcabinet/flows';
import { CallWindow, type CallWindowProps } from '@medcabinet/ui';
import { useClient } from '../app/client-context.ts';
import { paths } from '../app/paths.ts';

interface CallScreenProps extends Pick<CallWindowProps, 'localStream' | 'remoteStream'> {
  snapshot: CallSnapshot;
  send: (event: CallEvent) => void;
}

export function CallScreen({ snapshot, send, ...streams }: CallScreenProps) {
  const { supportPhone } = useClient().config.contacts;
  const view = callViewOf(snapshot);
  const doctor = view.call?.doctor;
  const partner = doctor && { name: doctor.name, detail: doctor.speciality };
  return (
    <CallWindow
      view={view}
      onCommand={send}
      partner={partner}
      phone={supportPhone}
      chatHref={view.call && paths.task(view.call.taskId)}
      {...streams}
    />
  );
}
