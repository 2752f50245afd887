import { Redo2, RotateCcw, Undo2, X } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import * as chrome from '../../chrome/chrome.css.ts';
import { Segments } from '../../chrome/Segments.tsx';
import { ToolButton } from '../../chrome/ToolButton.tsx';
import type { Appearance } from '../frame/showing.ts';
import { addressOf, recallArgs, showInAddressBar } from '../link/address.ts';
import { PHONE_WIDTH, playgroundId, readLink, WIDTHS, writeLink } from '../link/playground-link.ts';
import type { Flow } from '../model/flow.ts';
import { ChartPane } from './ChartPane.tsx';
import { CopyLink } from './CopyLink.tsx';
import { Device, isWide } from './Device.tsx';
import { EventLog } from './EventLog.tsx';
import { MachineContext } from './MachineContext.tsx';
import { NextSteps } from './NextSteps.tsx';
import * as styles from './playground.css.ts';
import { useLists } from './use-lists.ts';
import { usePlayback } from './use-playback.ts';
import { useServices } from './use-services.ts';
import { World } from './World.tsx';

const WIDTH_NAMES: Record<number, string> = { 360: 'Phone', 768: 'Tablet', 1280: 'Desktop' };
const WIDTH_OPTIONS = WIDTHS.map((value) => ({ value, label: WIDTH_NAMES[value] ?? `${value} px` }));

/** Common web servers refuse an address much longer than this. */
const LONG_ADDRESS = 8000;

/** The zone of the link or the World panel, until another is picked in Storybook's toolbar. */
function useZone(linked: string | undefined, inToolbar: string) {
  const [chosen, setChosen] = useState({ zone: linked ?? inToolbar, inToolbar });
  if (chosen.inToolbar !== inToolbar) setChosen({ zone: inToolbar, inToolbar });
  return [chosen.zone, (zone: string) => setChosen({ zone, inToolbar })] as const;
}

export function Playground({ flow, theme, textSize, timeZone }: Appearance & { flow: Flow }) {
  const storyId = playgroundId(flow);
  const [link] = useState(() => readLink(flow, recallArgs(storyId)));
  const [faults, setFaults] = useState(link.faults);
  const [width, setWidth] = useState(link.width ?? PHONE_WIDTH);
  const [zone, setZone] = useZone(link.zone, timeZone);
  const [panel, setPanel] = useState<'world' | 'log' | 'context'>('world');
  const [isEnlarged, setEnlarged] = useState(false);
  const playback = usePlayback(flow, link.path);
  const services = useServices(playback, link);
  const lists = useLists(flow, link.lists);
  const { run, number, taken, history, windTo } = playback;

  const hasPath = taken.length > 0 || (run.pendingServices().length > 0 && !services.answering);
  const args = writeLink({
    path: hasPath ? taken.map(({ step }) => step) : undefined,
    zone,
    width,
    latency: services.latency,
    services: services.chosen,
    lists: lists.chosen,
  });
  const address = addressOf(storyId, args, { theme, textSize });
  const publish = useEffectEvent(() => showInAddressBar(storyId, args));
  useEffect(() => publish(), [address]);

  return (
    <main lang="en" className={styles.playground}>
      <header className={styles.header}>
        <h1 className={styles.name}>{flow.title}</h1>
        <Segments label="Screen width" options={WIDTH_OPTIONS} value={width} onChange={setWidth} />
        <div className={chrome.row}>
          <ToolButton
            label="Step back"
            icon={Undo2}
            isDisabled={taken.length === 0}
            onPress={() => windTo(taken.length - 1)}
          />
          <ToolButton
            label="Step forward"
            icon={Redo2}
            isIconOnly
            isDisabled={taken.length === history.length}
            onPress={() => windTo(taken.length + 1)}
          />
          <ToolButton label="Restart" icon={RotateCcw} onPress={playback.restart} />
        </div>
        <CopyLink address={address} />
      </header>
      {faults.length > 0 && (
        <div className={styles.notice}>
          <p role="alert">{faults.join(' ')}</p>
          <ToolButton label="Dismiss" icon={X} isIconOnly onPress={() => setFaults([])} />
        </div>
      )}
      {address.length > LONG_ADDRESS && (
        <p role="alert" className={styles.notice}>
          The link has grown so long that a server may refuse it. Restart and take a shorter way before you share it.
        </p>
      )}
      <div className={styles.desk} data-wide={isWide(width)} data-enlarged={isEnlarged}>
        <Device
          width={width}
          run={run}
          number={number}
          lists={lists.chosen}
          theme={theme}
          textSize={textSize}
          timeZone={zone}
        />
        <NextSteps playback={playback} services={services} />
        <section aria-label="Details" className={styles.details}>
          <div className={styles.switcher}>
            <Segments
              label="Details to show"
              options={[
                { value: 'world', label: 'World' },
                { value: 'log', label: taken.length > 0 ? `Log · ${taken.length}` : 'Log' },
                { value: 'context', label: 'Context' },
              ]}
              value={panel}
              onChange={setPanel}
            />
          </div>
          {panel === 'world' && (
            <World run={run} services={services} lists={lists} zone={zone} onZoneChange={setZone} />
          )}
          {panel === 'log' && <EventLog playback={playback} />}
          {panel === 'context' && <MachineContext run={run} />}
        </section>
        <ChartPane playback={playback} isEnlarged={isEnlarged} onEnlarge={setEnlarged} />
      </div>
    </main>
  );
}
