import { MOSCOW_ZONE } from '@medcabinet/domain';
import { outcomesOf, type Flow } from '../model/flow.ts';
import type { Step } from '../model/step.ts';
import { ASK_ME, LATENCIES_MS, USUAL_LATENCY_MS, type Choices } from '../model/world.ts';
import type { AddressArgs } from './address.ts';
import { decodeChoices, encodeChoices } from './choices-code.ts';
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
  latency?: number;
  services?: Choices;
  lists?: Choices;
}

export const playgroundId = (flow: Flow) => `flows-${flow.id}--playground`;
export const storyboardId = (flow: Flow) => `flows-${flow.id}--storyboard`;

export function writeLink(link: PlaygroundLink): AddressArgs {
  const { path, zone = MOSCOW_ZONE, width = PHONE_WIDTH, latency = USUAL_LATENCY_MS } = link;
  return {
    zone: zone === MOSCOW_ZONE ? '' : cityOf(zone),
    width: width === PHONE_WIDTH ? '' : String(width),
    latency: latency === USUAL_LATENCY_MS ? '' : String(latency),
    services: encodeChoices(link.services),
    lists: encodeChoices(link.lists),
    steps: path ? encodePath(path) : '',
  };
}

const servicesOf = (flow: Flow) =>
  Object.fromEntries(Object.keys(flow.outcomes).map((name) => [name, { ...outcomesOf(flow, name), [ASK_ME]: {} }]));

/** `faults` tells the reviewer what of the link could not be followed. */
export function readLink(flow: Flow, args: AddressArgs): PlaygroundLink & { faults: string[] } {
  const { path, length = 0 } = args.steps ? decodePath(flow, args.steps) : {};
  const zone = ZONES.find((each) => cityOf(each) === args.zone);
  const width = WIDTHS.find((each) => String(each) === args.width);
  const latency = LATENCIES_MS.find((each) => String(each) === args.latency);
  const services = decodeChoices(args.services, servicesOf(flow));
  const lists = decodeChoices(args.lists, flow.lists);
  const isWorldKnown = services.isWhole && lists.isWhole && (!args.latency || latency !== undefined);
  const faults = [
    path &&
      path.length < length &&
      `Stopped at the link’s step ${path.length + 1} of ${length}: it is damaged, or the flow has changed since.`,
    args.zone && !zone && 'The link’s time zone is unknown.',
    args.width && !width && 'The link’s screen width is unknown.',
    !isWorldKnown && 'Some of the link’s World settings are unknown, and are ignored.',
  ];
  return {
    path,
    zone,
    width,
    latency,
    services: services.choices,
    lists: lists.choices,
    faults: faults.flatMap((fault) => fault || []),
  };
}
