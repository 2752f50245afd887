import { Minimize2 } from 'lucide-react';
import { useState } from 'react';
import { Dialog } from '../../overlays/Dialog/Dialog.tsx';
import type { CallScene } from './call-scene.ts';
import { STEPS } from './call-steps.tsx';
import { CallBar } from './CallBar.tsx';
import { useRinging } from './chime.ts';
import { useStreamRef } from './stream-ref.ts';

export type CallWindowProps = CallScene;

const PUT_ASIDE = { icon: Minimize2, label: 'Свернуть' };

/** A call from the first ring to how it ended, for either side. It can be put aside to read or write in the chat. */
export function CallWindow(scene: CallWindowProps) {
  const [wasPutAside, setPutAside] = useState(false);
  const soundRef = useStreamRef(scene.remoteStream);
  const { stage } = scene.view;
  useRinging(stage === 'incoming' && !wasPutAside);

  const step = STEPS[stage]?.(scene);
  if (!step) return null;
  const { dismissal, ...content } = step;
  const isAside = wasPutAside && !dismissal;

  return (
    <>
      {/* Outside the dialog, so that the voice goes on while the call is put aside. */}
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- live speech has no captions; the chat is the alternative */}
      <audio ref={soundRef} autoPlay />
      {isAside && <CallBar {...scene} onRestore={() => setPutAside(false)} />}
      <Dialog
        {...content}
        isOpen={!isAside}
        closer={dismissal ? undefined : PUT_ASIDE}
        onClose={() => (dismissal ? scene.onCommand(dismissal) : setPutAside(true))}
      />
    </>
  );
}
