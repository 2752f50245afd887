import { desc, eq } from 'drizzle-orm';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { Refusal } from '../calls/refusal.ts';
import { writeDiary } from '../diary/write-diary.ts';
import { linkTo } from '../files/signed-links.ts';
import { removeFiles } from '../files/stored-files.ts';
import { dropLabNotice } from '../reminders/news.ts';
import { findReport, isReport } from './reports.ts';
import { labReports } from './tables.ts';
import { uploadReport } from './upload.ts';
import { toWireReport, toWireSummary } from './wire.ts';

const USUAL_PAGE = 100;

export const decryptionHandlers = {
  async decryptions({ clientId, page = 1, perPage = USUAL_PAGE }, { db, settings }) {
    const ofPerson = eq(labReports.personId, clientId);
    const reports = await db
      .select()
      .from(labReports)
      .where(ofPerson)
      .orderBy(desc(labReports.createdAt), desc(labReports.id))
      .limit(perPage)
      .offset((page - 1) * perPage);
    return {
      data: reports.map((report) => toWireSummary(report, settings.hasExtensions)),
      total: await db.$count(labReports, ofPerson),
    };
  },

  async decryption(address, { db, settings, caller }) {
    const report = await findReport(db, address);
    if (report.status === 'done') await dropLabNotice(db, caller.accountId, report.id);
    return toWireReport(report, settings.hasExtensions);
  },

  async createDecryption({ clientId, file }, call) {
    const { hasExtensions } = call.settings;
    const { report, isRepeat } = await uploadReport(call, clientId, file);
    return { ...toWireSummary(report, hasExtensions), ...(hasExtensions && { isRepeat }) };
  },

  async deleteDecryption(address, call) {
    const [removed] = await writeDiary(call, { clientId: address.clientId, module: 'ANALYZES' }, ({ db }) =>
      db.delete(labReports).where(isReport(address)).returning({ fileId: labReports.fileId }),
    );
    if (removed?.fileId) await removeFiles(call, [removed.fileId]);
    return {};
  },

  async decryptionFile({ id }, call) {
    const [report] = await call.db.select({ fileId: labReports.fileId }).from(labReports).where(eq(labReports.id, id));
    if (!report?.fileId) throw new Refusal(409, { message: 'У этого анализа нет файла.' });
    return { path: await linkTo(call, report.fileId) };
  },
} satisfies HttpHandlers;
