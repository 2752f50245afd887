import { MOSCOW_ZONE } from '@medcabinet/domain';
import type { Flow } from '../model/flow.ts';
import type { Step } from '../model/step.ts';
import type { AddressArgs } from './address.ts';
import { decodePath, encodePath } from './path-code.ts';

export const PHONE_WIDTH = 360;
export const WIDTHS = [320, PHONE_WIDTH, 768, 1280];

export const ZONES = [
  'Europe/Kaliningrad',
  MOSCOW_ZONE,
  'Europe/Samara',
  'Asia/Yekaterinburg',
  'Asia/Omsk',
  'Asia/Novosibirsk',
  'Asia/Irkutsk',
  'Asia/Yakutsk',
  'Asia/Vladivostok',
  'Asia/Magadan',
  'Asia/Kamchatka',
  'Europe/Berlin',
  'America/Chicago',
];

export const cityOf = (zone: string) => zone.slice(zone.indexOf('/') + 1);

/** All that a link to a playground holds. What is absent is as usual. */
export interface PlaygroundLink {
  path?: Step[];
  zone?: string;
  width?: number;
}

export const playgroundId = (flow: Flow) => `flows-${flow.id}--playground`;
export const storyboardId = (flow: Flow) => `flows-${flow.id}--storyboard`;

export function writeLink({ path, zone = MOSCOW_ZONE, width = PHONE_WIDTH }: PlaygroundLink): AddressArgs {
  return {
    zone: zone === MOSCOW_ZONE ? '' : cityOf(zone),
    width: width === PHONE_WIDTH ? '' : String(width),
    steps: path ? encodePath(path) : '',
  };
}

/** `faults` tells the reviewer what of the link could not be followed. */
export function readLink(flow: Flow, args: AddressArgs): PlaygroundLink & { faults: string[] } {
  const { path, length = 0 } = args.steps ? decodePath(flow, args.steps) : {};
  const zone = ZONES.find((each) => cityOf(each) === args.zone);
  const width = WIDTHS.find((each) => String(each) === args.width);
  const faults = [
    path &&
      path.length < length &&
      `Stopped at the link’s step ${path.length + 1} of ${length}: it is damaged, or the flow has changed since.`,
    args.zone && !zone && 'The link’s time zone is unknown.',
    args.width && !width && 'The link’s screen width is unknown.',
  ];
  return { path, zone, width, faults: faults.flatMap((fault) => fault || []) };
}
