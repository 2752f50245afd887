import {
  dateInZone,
  includesDate,
  isAnotherPersons,
  labReportTitles,
  type LabMeasureState,
  type LabReportType,
} from '@medcabinet/domain';
import { and, eq } from 'drizzle-orm';
import type { Database } from '../../database/database.ts';
import { labReports, type StoredMeasure, type StoredReport, type StoredTest } from '../../decryption/tables.ts';
import { dateTimeOf, hl7Concept, loinc, quantity, urlOf, type BundleScope, type Resource } from './elements.ts';
import { loincOf, PANEL_CODES, UCUM_UNITS } from './lab-codes.ts';

const INTERPRETATIONS: Partial<Record<LabMeasureState, string>> = { normal: 'N', low: 'L', high: 'H', abnormal: 'A' };

function resultOf({ value, unit, range, printed }: StoredMeasure) {
  const amount = (number: number | undefined) =>
    number === undefined ? undefined : quantity(number, unit, UCUM_UNITS.get(unit));
  // The printed range is in the printed unit, and the result may have been converted.
  const text = printed.range.trim() ? `${printed.range} ${printed.unit}`.trim() : undefined;
  const referenceRange = (range ?? text) ? [{ low: amount(range?.min), high: amount(range?.max), text }] : undefined;
  if (typeof value === 'number') return { valueQuantity: amount(value), referenceRange };
  if (value) return { valueString: `${value} ${unit}`.trim(), referenceRange };
  return { dataAbsentReason: hl7Concept('data-absent-reason', 'unknown'), referenceRange };
}

function describe(type: LabReportType, measure: StoredMeasure, { source }: StoredReport) {
  const code = loincOf(type, measure);
  const interpretation = INTERPRETATIONS[measure.state];
  const isPatients = source === 'typed' || measure.read !== undefined || measure.isAdded;
  return {
    category: [hl7Concept('observation-category', 'laboratory')],
    // Leucocytes are counted in both, and with no code only the text tells which.
    code: { coding: code && loinc(code), text: `${measure.title} (${type === 'blood' ? 'кровь' : 'моча'})` },
    ...resultOf(measure),
    interpretation: interpretation && [hl7Concept('v3-ObservationInterpretation', interpretation)],
    note: [{ text: isPatients ? 'Введено или исправлено пациентом' : 'Прочитано программой из бланка' }],
  };
}

function resourcesOf(scope: BundleScope, report: StoredReport, test: StoredTest, index: number): Resource[] {
  const name = `lab/${report.id}/${index}`;
  const shared = { status: 'final', subject: scope.subject, effectiveDateTime: test.date ?? undefined };
  const results = test.measures.map((measure, place): Resource => ({
    resourceType: 'Observation',
    // A measure may be added to a report, which must not move the ids of the others.
    id: scope.idOf(
      `${name}/${measure.code}/${test.measures.slice(0, place).filter(({ code }) => code === measure.code).length}`,
    ),
    ...shared,
    ...describe(test.type, measure, report),
  }));
  const panel: Resource = {
    resourceType: 'DiagnosticReport',
    id: scope.idOf(name),
    ...shared,
    category: [hl7Concept('v2-0074', 'LAB')],
    code: { coding: loinc(PANEL_CODES[test.type]), text: labReportTitles[test.type] },
    issued: dateTimeOf(report.createdAt, scope.timeZone),
    result: results.length > 0 ? results.map(({ id }) => ({ reference: urlOf(id) })) : undefined,
  };
  return [panel, ...results];
}

/** A form that names another sex or birth date is left out: in a bundle it would pass for this patient's. */
export async function* labResources(
  db: Database,
  scope: BundleScope,
  person: Parameters<typeof isAnotherPersons>[1],
): AsyncIterable<Resource> {
  const reports = await db
    .select()
    .from(labReports)
    .where(and(eq(labReports.personId, scope.personId), eq(labReports.status, 'done')))
    .orderBy(labReports.id);
  for (const report of reports) {
    for (const [index, test] of report.tests.entries()) {
      const date = test.date ?? dateInZone(report.createdAt, scope.timeZone);
      if (isAnotherPersons(test, person) || (scope.period && !includesDate(scope.period, date))) continue;
      yield* resourcesOf(scope, report, test, index);
    }
  }
}
