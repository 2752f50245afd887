import { NBSP } from '@medcabinet/domain';
import { Link } from '../../actions/Link/Link.tsx';
import { Banner } from '../../display/Banner/Banner.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import type { CallScene } from './call-scene.ts';
import { deviceAdvice } from './call-wording.ts';

type ViewProps = Pick<CallScene, 'view'>;

export function RecordingWarning({ view: { side, call } }: ViewProps) {
  if (side !== 'patient' || !call?.isRecorded) return null;
  return (
    <Banner tone="warning" title="Разговор записывается">
      Врач приложит запись к консультации. Если вы против, откажитесь от звонка и напишите в чат.
    </Banner>
  );
}

export function FailureNotice({ view: { failure } }: ViewProps) {
  return failure ? <Banner tone="danger">{failure.message}</Banner> : null;
}

/** One at a time, the microphone first: without it the camera does not matter. */
export function DeviceNotice({ view: { problems } }: ViewProps) {
  const device = problems.microphone ? 'microphone' : 'camera';
  const problem = problems[device];
  if (!problem) return null;
  const { title, remedy } = deviceAdvice(device, problem);
  return (
    <Banner tone={device === 'camera' ? 'warning' : 'danger'} title={title}>
      {device === 'camera' ? `Можно говорить без видео. ${remedy}` : remedy}
    </Banner>
  );
}

export function PhoneFallback({ view: { side }, phone }: Pick<CallScene, 'view' | 'phone'>) {
  const link = phone && <Link href={`tel:${phone.replace(/[^\d+]/g, '')}`}>{phone.replaceAll(' ', NBSP)}</Link>;
  if (side === 'staff') return link ? <Text>Можно позвонить пациенту по телефону: {link}</Text> : null;
  return (
    <Text>
      Если не получается, попросите врача в чате позвонить вам по телефону
      {link ? <> или позвоните в поддержку: {link}</> : '.'}
    </Text>
  );
}
