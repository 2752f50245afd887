export { loadReportChats, loadReportContents, loadReportPdf, sendReport } from './calls.ts';
