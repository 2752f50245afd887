import { afterEach, expect, test, vi } from 'vitest';
import { createDevices } from './devices.ts';

afterEach(() => void vi.unstubAllGlobals());

const BOTH = { microphone: true, camera: true };

function browser(refusals = {}) {
  const opened = [];
  async function getUserMedia(constraints) {
    const kinds = Object.keys(constraints);
    const refused = kinds.find((kind) => refusals[kind]);
    if (refused) throw new DOMException('', refusals[refused]);
    const tracks = kinds.map((kind) => Object.assign(new EventTarget(), { kind, enabled: true, stop: vi.fn() }));
    opened.push(...tracks);
    return { getTracks: () => tracks };
  }
  vi.stubGlobal('navigator', { mediaDevices: { getUserMedia } });
  vi.stubGlobal('RTCPeerConnection', vi.fn());
  const onLost = vi.fn();
  const live = () => opened.filter(({ stop }) => stop.mock.calls.length === 0).map(({ kind }) => kind);
  return { devices: createDevices({ onChange: vi.fn(), onLost }), opened, live, onLost };
}

test.each([
  [{}, {}, ['audio', 'video']],
  [{ video: 'NotFoundError' }, { camera: 'missing' }, ['audio']],
  [{ video: 'NotReadableError' }, { camera: 'busy' }, ['audio']],
  [{ audio: 'NotAllowedError', video: 'NotAllowedError' }, { microphone: 'denied', camera: 'denied' }, []],
])('a browser that refuses %j gives %j', async (refusals, problems, kinds) => {
  const { devices, live } = browser(refusals);
  expect([await devices.open(BOTH), live()]).toEqual([problems, kinds]);
});

test('a page served over plain HTTP is told that calls are not supported', async () => {
  const { devices } = browser();
  vi.stubGlobal('navigator', {});
  expect(await devices.open(BOTH)).toEqual({ microphone: 'unsupported' });
});

test('a permission given after the person has left turns nothing on', async () => {
  const { devices, opened, live } = browser();
  const opening = devices.open(BOTH);
  devices.release();
  await opening;
  expect([opened.length, live()]).toEqual([2, []]);
});

test('an unplugged microphone is reported, and switching it on asks for it again', async () => {
  const { devices, opened, live, onLost } = browser();
  await devices.open(BOTH);
  opened[0].dispatchEvent(new Event('ended'));
  expect(onLost).toHaveBeenCalledWith('microphone', 'missing');
  devices.set({ ...BOTH, microphone: false });
  devices.set(BOTH);
  await vi.waitFor(() => expect(live()).toEqual(['video', 'audio']));
});
