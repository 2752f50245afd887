import { expect, it } from 'vitest';
import { flows } from '../entries/index.ts';
import { simulate } from '../model/simulation.ts';
import { scenesOf } from './scenes.ts';

it.each(flows)('has each state of the $id flow once, with a path that leads to it', (flow) => {
  const scenes = scenesOf(flow);
  expect(scenes.map(({ key }) => key).toSorted()).toEqual(Object.keys(flow.looks).toSorted());
  expect(scenes.map(({ path }) => simulate(flow, path).stateKey())).toEqual(scenes.map(({ key }) => key));
});

it.each(flows)('opens the $id flow with an unbroken way from its start to an end', (flow) => {
  const way = scenesOf(flow).filter(({ isOnUsualWay }) => isOnUsualWay);
  expect(way.map(({ arrival }) => arrival?.from)).toEqual([undefined, ...way.slice(0, -1).map(({ key }) => key)]);
  expect(simulate(flow, way.at(-1).path).snapshot().status).toBe('done');
});

it.each(flows)('shows the usual way of the $id flow with the usual answer from every service', (flow) => {
  const steps = scenesOf(flow).flatMap(({ isOnUsualWay, path }) => (isOnUsualWay ? path : []));
  const isUnusual = ({ kind, service, outcome }) =>
    kind === 'outcome' && outcome !== Object.keys(flow.outcomes[service])[0];
  expect(steps.filter(isUnusual)).toEqual([]);
});
