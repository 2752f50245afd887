import { toId } from 'storybook/internal/csf';
import { describe, expect, it } from 'vitest';
import { flows } from '../entries/index.ts';
import { playgroundId, storyboardId } from '../link/playground-link.ts';
import { machineOf, nodesWithin, transitionId, transitionsOf, visibleStates } from './chart.ts';
import { explore } from './explore.ts';
import { simulate } from './simulation.ts';

const storyFiles = Object.values(import.meta.glob('../entries/**/*.stories.tsx', { eager: true }));
const percent = (reached, all) => `${reached}/${all} (${Math.floor((100 * reached) / all)}%)`;
const withoutUndefined = (value) => JSON.parse(JSON.stringify(value));

it('has an entry for every machine that the package exports', async () => {
  const exported = Object.keys(await import('@medcabinet/flows')).filter((name) => /^create\w+Machine$/.test(name));
  const reviewed = flows.flatMap((flow) => nodesWithin(machineOf(flow).root)).map(({ machine }) => machine.id);
  const nameOf = (id) => `create${id[0].toUpperCase()}${id.slice(1)}Machine`;
  expect(new Set(reviewed.map(nameOf))).toEqual(new Set(exported));
});

describe.each(flows)('the $id flow', (flow) => {
  const { root } = machineOf(flow);
  const nodes = nodesWithin(root);
  const states = visibleStates(root);

  it('reaches every state and takes every transition', () => {
    const { places, edges } = explore(flow);
    const reached = new Set(places.map(({ stateKey }) => stateKey));
    const fired = new Set(edges.flatMap(({ transitions }) => transitions));
    const all = [...new Set(nodes.flatMap(transitionsOf).map(transitionId))];
    const unreached = [...states.keys()].filter((key) => !reached.has(key));
    const untaken = all.filter((id) => !fired.has(id));

    console.log(
      `${flow.title}: states ${percent(states.size - unreached.length, states.size)},`,
      `transitions ${percent(all.length - untaken.length, all.length)}`,
    );
    expect({ unreached, untaken }).toEqual({ unreached: [], untaken: [] });
  });

  it('can get to an end from wherever it is', () => {
    const { places, edges } = explore(flow);
    const canEnd = new Set(places.filter(({ isFinal }) => isFinal).map(({ id }) => id));
    for (const id of canEnd) for (const edge of edges) if (edge.toPlace === id) canEnd.add(edge.fromPlace);
    expect(places.map(({ id }) => id).filter((id) => !canEnd.has(id))).toEqual([]);
  });

  it('has an error path, whatever the error, for everything that it invokes', () => {
    const isHandled = (node, id) => node.transitions.get(`xstate.error.actor.${id}`)?.some(({ guard }) => !guard);
    expect(nodes.flatMap((node) => node.invoke.filter(({ id }) => !isHandled(node, id)).map(({ id }) => id))).toEqual(
      [],
    );
  });

  it('holds nothing but JSON', () => {
    for (const { path } of explore(flow).places) {
      for (const { context } of simulate(flow, path).snapshots()) expect(withoutUndefined(context)).toEqual(context);
    }
  });

  it('describes every state that a patient can see, and has a story for it', () => {
    const stories = storyFiles.flatMap((file) => Object.values(file)).map((story) => story.parameters?.flowState);
    const hasStory = (key) => stories.includes(`${flow.id} ${key}`);
    expect(Object.keys(flow.looks).toSorted()).toEqual([...states.keys()].toSorted());
    expect([...states].filter(([, node]) => !node.description).map(([key]) => key)).toEqual([]);
    expect([...states.keys()].filter((key) => !hasStory(key))).toEqual([]);
  });

  it('has a playground and a storyboard where links look for them', () => {
    const ids = storyFiles.flatMap((file) => Object.keys(file).map((name) => toId(file.default.title, name)));
    expect(ids).toEqual(expect.arrayContaining([playgroundId(flow), storyboardId(flow)]));
  });

  it('has the story that drives its real screens along the generated paths', () => {
    const stories = storyFiles.flatMap((file) => Object.values(file));
    expect(stories.map((story) => story.parameters?.drivesFlow)).toContain(flow.id);
  });
});
