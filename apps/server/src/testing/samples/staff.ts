import { operations } from '@medcabinet/api/contract';
import type { StaffDraft } from '@medcabinet/domain';
import type { FeatureSamples } from '../feature-samples.ts';

export const staffDraft: StaffDraft = {
  lastName: 'Соколова',
  firstName: 'Мария',
  middleName: '',
  email: 'sokolova@example.org',
  speciality: 'Кардиолог',
  yearsOfPractice: 9,
  education: '',
  about: '',
  areaIds: [2],
  topicIds: [],
  isAdmin: false,
  isActive: true,
};

export const STAFF_PASSWORD = 'лиловый стетоскоп';

export const samples: FeatureSamples = {
  async inputs({ admin, anna, doctor }) {
    const area = { name: 'Сомнология', kind: 'medical', topics: [{ name: 'Бессонница' }] };
    const member = await admin.read(operations.deskSaveStaff, { ...staffDraft, password: STAFF_PASSWORD });
    const own = { staff_id: doctor.id };
    const { id } = await anna.book({ executor_id: doctor.id });
    const closed = await anna.book();
    await admin.read(operations.deskCloseTask, { id: closed.id });
    return {
      deskSchedule: own,
      deskSaveSchedule: { ...own, ...(await doctor.read(operations.deskSchedule, own)) },
      deskStaff: {},
      deskSaveStaff: { staff_id: member.id, ...staffDraft },
      deskChangePassword: { old_password: 'mistyped', new_password: STAFF_PASSWORD },
      deskAreas: {},
      deskSaveArea: { area_id: (await admin.read(operations.deskSaveArea, area)).id, ...area },
      deskTakeTask: { id: closed.id },
      deskAssignTask: { id, ...own },
    };
  },
  // Only an admin names these, and an admin reaches all of them.
  catalogueIds: ['area_id', 'areaIds', 'topicIds', 'topics.id'],
  refusals: { deskChangePassword: 'wrong_password', deskTakeTask: 400 },
};
