import { expect, PHONE } from './fixtures.ts';
import { bookAndOpenChat, BORIS, press, queueRow, signIn, signInAtDesk } from './people.ts';

const permissions = ['camera', 'microphone'];

/** Keeps every track and connection that a page opens, for a test to look into. */
function keepMedia() {
  // The blank page that axe opens has none.
  if (!navigator.mediaDevices) return;
  const kept = (window.kept = { tracks: [], connections: [] });
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    const stream = await open(constraints);
    kept.tracks.push(...stream.getTracks());
    return stream;
  };
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) {
      super(configuration);
      kept.connections.push(this);
    }
  };
}

export async function openConsultation(openBrowser, complaint, options = {}) {
  const patient = await openBrowser({ ...PHONE, permissions, ...options });
  const desk = await openBrowser({ permissions, ...options });
  for (const page of [patient, desk]) await page.context().addInitScript(keepMedia);
  await signIn(patient, BORIS);
  await bookAndOpenChat(patient, complaint);
  await signInAtDesk(desk);
  await queueRow(desk, complaint).getByRole('link').click();
  return { patient, desk };
}

export async function dial(desk) {
  await press(desk, 'Позвонить пациенту');
  await press(desk, 'Позвонить');
}

export async function answer(patient, how = 'Ответить') {
  await press(patient, how);
  await press(patient, 'Начать разговор');
}

export const devicesOn = (page) =>
  page.evaluate(() => kept.tracks.filter((each) => each.readyState === 'live' && each.enabled).map(({ kind }) => kind));

export const statsOf = (page) => page.evaluate(async () => [...(await kept.connections.at(-1).getStats()).values()]);

/** New frames reach the picture on the screen, and new sound reaches a playing speaker. */
export async function expectToSeeAndHear(page) {
  const picture = page.getByLabel('Видео собеседника');
  const frames = () => picture.evaluate((video) => video.getVideoPlaybackQuality().totalVideoFrames);
  await expect.poll(frames).toBeGreaterThan((await frames()) + 3);
  const sound = async () =>
    (await statsOf(page)).find(({ type, kind }) => type === 'inbound-rtp' && kind === 'audio')?.totalAudioEnergy ?? 0;
  await expect.poll(sound).toBeGreaterThan(await sound());
}
