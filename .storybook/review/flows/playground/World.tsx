import { offsetMinutesAt } from '@medcabinet/domain';
import { useId } from 'react';
import * as chrome from '../../chrome/chrome.css.ts';
import { ToolButton } from '../../chrome/ToolButton.tsx';
import { cityOf, ZONES } from '../link/playground-link.ts';
import { outcomesOf } from '../model/flow.ts';
import type { Simulation } from '../model/simulation.ts';
import { asTitle, durationInWords } from '../model/wording.ts';
import { ASK_ME, LATENCIES_MS } from '../model/world.ts';
import * as styles from './playground.css.ts';
import type { Lists } from './use-lists.ts';
import type { Services } from './use-services.ts';

const LEAPS_SECONDS = [10, 60, 300, 3600];

interface SettingProps {
  label: string;
  value: string;
  options: [value: string, label: string][];
  onChange: (value: string) => void;
}

function Setting({ label, value, options, onChange }: SettingProps) {
  const id = useId();
  return (
    <div className={styles.setting}>
      <label htmlFor={id}>{label}</label>
      <select id={id} className={chrome.select} value={value} onChange={({ target }) => onChange(target.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

const optionsFor = (outcomes: Record<string, { label: string }>): SettingProps['options'] =>
  Object.entries(outcomes).map(([name, { label }]) => [name, label]);

interface Props {
  run: Simulation;
  services: Services;
  lists: Lists;
  zone: string;
  onZoneChange: (zone: string) => void;
}

/** All that is outside the machine: the clock, the patient's zone, and what each service and list answers. */
export function World({ run, services, lists, zone, onZoneChange }: Props) {
  const time = new Intl.DateTimeFormat('en-GB', { timeZone: zone, dateStyle: 'medium', timeStyle: 'medium' });
  function zoneLabel(each: string) {
    const hours = offsetMinutesAt(run.now(), each) / 60;
    return `${cityOf(each)}, UTC${hours < 0 ? '−' : '+'}${Math.abs(hours)}`;
  }

  return (
    <div className={styles.scroller}>
      <div role="group" aria-label="Clock" className={styles.group}>
        <p className={styles.setting}>
          Clock <time className={styles.clock}>{time.format(run.now())}</time>
        </p>
        <div className={chrome.row}>
          {LEAPS_SECONDS.map((seconds) => (
            <ToolButton
              key={seconds}
              label={`+${durationInWords(seconds)}`}
              onPress={() => run.take({ kind: 'wait', seconds })}
            />
          ))}
        </div>
      </div>
      <div className={styles.group}>
        <Setting
          label="Time zone"
          value={zone}
          options={ZONES.map((each) => [each, zoneLabel(each)])}
          onChange={onZoneChange}
        />
        <Setting
          label="Latency"
          value={String(services.latency)}
          options={LATENCIES_MS.map((each) => [String(each), each === 0 ? 'None' : `${each / 1000} s`])}
          onChange={(value) => services.setLatency(Number(value))}
        />
      </div>
      <div className={styles.group}>
        <h3 className={chrome.eyebrow}>What each service answers</h3>
        {Object.keys(run.flow.outcomes).map((service) => (
          <Setting
            key={service}
            label={asTitle(service)}
            value={services.outcomeFor(service)}
            options={[[ASK_ME, 'Ask me'], ...optionsFor(outcomesOf(run.flow, service))]}
            onChange={(name) => services.choose(service, name)}
          />
        ))}
      </div>
      {run.flow.lists && (
        <div className={styles.group}>
          <h3 className={chrome.eyebrow}>What each list answers</h3>
          {Object.entries(run.flow.lists).map(([list, outcomes]) => (
            <Setting
              key={list}
              label={asTitle(list)}
              value={lists.outcomeFor(list)}
              options={optionsFor(outcomes)}
              onChange={(name) => lists.choose(list, name)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
