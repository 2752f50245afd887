import { videoCalls } from '../../video/tables.ts';
import { NOON } from '../clinic.ts';
import type { FeatureSamples } from '../feature-samples.ts';

export const SAMPLE_CALL_ID = 1_000_000;

/** The first patient's oldest consultation, which is closed. */
const chatId = 1001;

export const samples: FeatureSamples = {
  async inputs({ services, anna, doctor }) {
    await services.db.insert(videoCalls).values({
      id: SAMPLE_CALL_ID,
      taskId: chatId,
      patientId: anna.id,
      staffId: doctor.id,
      staffSeat: 'desk',
      isRecorded: false,
      patientSeenAt: NOON,
      staffSeenAt: NOON,
      createdAt: NOON,
    });
    const call = { chatId, callId: SAMPLE_CALL_ID };
    return {
      startCall: { chatId, seat: 'desk', isRecorded: false },
      joinCall: { ...call, seat: 'tab' },
      syncCall: { ...call, seat: 'tab', signal: '{}', isConnected: true },
      endCall: { ...call, isLost: false },
      currentCall: {},
      callEvents: {},
    };
  },
  // A call is looked for only within its task, which is guarded.
  catalogueIds: ['callId'],
  refusals: { startCall: 'task_closed' },
};
