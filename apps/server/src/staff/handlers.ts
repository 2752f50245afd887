import { dateInZone, MOSCOW_ZONE } from '@medcabinet/domain';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { wholeList } from '../calls/wire-values.ts';
import { passwordHandlers } from '../security/passwords.ts';
import { readAreas, saveArea } from './areas.ts';
import { readStaff } from './read-staff.ts';
import { saveStaff } from './save-staff.ts';

export const staffHandlers = {
  deskStaff: async (_, { db, now }) => wholeList(await readStaff(db, dateInZone(now(), MOSCOW_ZONE))),

  deskSaveStaff: ({ staff_id: id, password, ...draft }, call) => saveStaff(call, draft, password, id),

  deskChangePassword: (input, call) =>
    passwordHandlers.changePassword({ ...input, new_password_confirm: input.new_password }, call),

  deskAreas: async (_, { db }) => wholeList(await readAreas(db)),

  deskSaveArea: ({ area_id: id, ...draft }, { db }) => db.transaction((within) => saveArea(within, draft, id)),
} satisfies HttpHandlers;
