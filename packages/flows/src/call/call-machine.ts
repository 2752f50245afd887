import type { CallDevice, CallStage, CallView } from '@medcabinet/domain';
import type { SnapshotFrom } from 'xstate';
import { showFailure } from '../failure-params.ts';
import { setupCall, type CallServices } from './call-setup.ts';

const output = <Output>({ event }: { event: { output: Output } }) => event.output;
const itself = <Event>({ event }: { event: Event }) => event;
const call = <Event extends { call?: unknown }>({ event }: { event: Event }): Event['call'] => event.call;
const device = ({ event }: { event: { device: CallDevice } }) => event.device;
const withCamera = ({ event }: { event: { withCamera: boolean } }) => event.withCamera;

export function createCallMachine(services: CallServices) {
  const keepCall = { type: 'keepCall', params: call } as const;
  const keepOutput = { type: 'keepCall', params: output } as const;
  const begin = { type: 'begin', params: itself } as const;
  const accept = {
    target: 'joining',
    actions: [{ type: 'chooseCamera', params: withCamera }, 'clearFailure'],
  } as const;
  const followCall = [
    { guard: { type: 'hasEnded', params: call }, target: '#call.ended', actions: keepCall },
    { guard: { type: 'isElsewhere', params: call }, target: '#call.elsewhere', actions: keepCall },
    { actions: keepCall },
  ] as const;
  const giveUp = { target: '#call.leaving', actions: 'giveUp' } as const;

  return setupCall(services).createMachine({
    id: 'call',
    context: {
      side: 'patient',
      switches: { microphone: true, camera: true },
      problems: {},
      willRecord: false,
      isLost: false,
    },
    initial: 'idle',
    states: {
      idle: {
        description: 'There is no call yet.',
        on: {
          BEGIN: [
            { guard: { type: 'isRinging', params: call }, target: 'incoming', actions: begin },
            { guard: { type: 'isElsewhere', params: call }, target: 'elsewhere', actions: begin },
            { target: 'here', actions: begin },
          ],
        },
      },
      incoming: {
        description: 'The doctor is calling. It rings on every page and in every tab of the patient’s.',
        on: { ACCEPT: accept, HANG_UP: 'leaving', CALL_CHANGED: followCall },
      },
      elsewhere: {
        description: 'The call is held by another tab, or by this one before a reload. It can be moved here.',
        on: {
          ACCEPT: accept,
          HANG_UP: 'leaving',
          CALL_CHANGED: { guard: { type: 'hasEnded', params: call }, target: 'closed' },
        },
      },
      joining: {
        description: 'The server is told first, so the ringing cannot run out while the browser asks for the camera.',
        invoke: {
          id: 'join',
          src: 'join',
          onDone: [
            { guard: { type: 'hasEnded', params: output }, target: 'ended', actions: keepOutput },
            { target: 'here', actions: keepOutput },
          ],
          onError: [
            { guard: 'wasElsewhere', target: 'elsewhere', actions: showFailure },
            { target: 'incoming', actions: showFailure },
          ],
        },
        on: { HANG_UP: 'leaving' },
      },
      here: {
        // However this page stops holding the call, the camera goes off.
        exit: 'release',
        initial: 'acquiring',
        on: {
          CALL_CHANGED: followCall,
          HANG_UP: [{ guard: 'hasCall', target: 'leaving' }, { target: 'closed' }],
        },
        states: {
          acquiring: {
            description: 'The browser is asked for the microphone and the camera.',
            invoke: {
              id: 'openDevices',
              src: 'openDevices',
              input: ({ context }) => context,
              onDone: [
                {
                  guard: { type: 'hasNoMicrophone', params: output },
                  target: 'blocked',
                  actions: { type: 'keepProblems', params: output },
                },
                { target: 'equipped', actions: [{ type: 'keepProblems', params: output }, 'setDevices'] },
              ],
              onError: { target: 'blocked', actions: { type: 'keepProblems', params: { microphone: 'busy' } } },
            },
          },
          blocked: {
            description: 'There is no microphone to talk through. The advice ends with a phone number.',
            on: { RETRY: 'acquiring' },
          },
          equipped: {
            initial: 'checking',
            on: {
              TOGGLE: { actions: [{ type: 'toggle', params: device }, 'setDevices'] },
              DEVICE_LOST: { actions: [{ type: 'loseDevice', params: itself }, 'setDevices'] },
            },
            states: {
              checking: {
                description: 'People see and test themselves before anyone else does. No camera means sound only.',
                exit: 'clearFailure',
                on: {
                  TOGGLE_RECORDING: { guard: 'isAboutToDial', actions: 'toggleRecording' },
                  START: [
                    { guard: 'isAboutToDial', target: 'dialing' },
                    { guard: 'hasCall', target: 'waiting' },
                  ],
                },
              },
              dialing: {
                description: 'The server is asked to ring the patient.',
                invoke: {
                  id: 'dial',
                  src: 'dial',
                  input: ({ context }) => context,
                  onDone: { target: 'waiting', actions: keepOutput },
                  onError: { target: 'checking', actions: showFailure },
                },
                // The patient's phone may be ringing already.
                on: { HANG_UP: '#call.leaving' },
              },
              waiting: {
                description: 'The other side has not answered yet, or is still checking its devices.',
                entry: 'connect',
                on: { NEGOTIATING: 'connecting' },
              },
              connecting: {
                description: 'The two browsers look for a way to each other.',
                after: { connectionWait: giveUp },
                on: { CONNECTED: { target: 'talking', actions: 'startTimer' } },
              },
              talking: { description: 'Sound and video flow.', on: { INTERRUPTED: 'reconnecting' } },
              reconnecting: {
                description: 'The connection broke, or the other page is gone. It is retried; the timer runs on.',
                after: { reconnectionWait: giveUp },
                on: { CONNECTED: 'talking' },
              },
            },
          },
        },
      },
      leaving: {
        description: 'The devices are already off. If the server does not hear, it ends the call by itself.',
        invoke: {
          id: 'hangUp',
          src: 'hangUp',
          input: ({ context }) => context,
          onDone: { target: 'ended', actions: keepOutput },
          onError: 'ended',
        },
        on: { CLOSE: 'closed' },
      },
      ended: { description: 'How the call ended, and what to do if it failed.', on: { CLOSE: 'closed' } },
      closed: { description: 'The call’s window is gone.', type: 'final' },
    },
  });
}

export type CallSnapshot = SnapshotFrom<ReturnType<typeof createCallMachine>>;

const innermost = (value: object | string): string =>
  typeof value === 'string' ? value : innermost(Object.values(value)[0] as object | string);

/** A snapshot as plain data, so that the cabinet and the desk can share a screen that knows nothing of machines. */
export function callViewOf({ value, context }: CallSnapshot): CallView {
  return { ...context, stage: innermost(value) as CallStage };
}
