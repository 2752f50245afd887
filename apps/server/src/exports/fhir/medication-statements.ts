import {
  addDays,
  courseDates,
  courseStage,
  formatPortion,
  overlapOf,
  portionName,
  type Course,
  type PortionType,
} from '@medcabinet/domain';
import type { Database } from '../../database/database.ts';
import { coursesOf } from '../../medicines/courses.ts';
import { hl7Concept, quantity, type BundleScope, type Resource } from './elements.ts';

const UCUM_UNITS: Partial<Record<PortionType, string>> = { milliliter: 'mL', milligram: 'mg' };

const STATUSES = { ahead: 'intended', running: 'active', finished: 'completed' };

/** One for each stretch of the course in which the portion and the times stayed the same. */
function dosagesOf(course: Course) {
  const dates = courseDates(course);
  const regimens = [...course.earlier, { ...course, until: dates.end }];
  return regimens.flatMap((regimen, index) => {
    const { times, until, portionSize, portionType } = regimen;
    const before = regimens[index - 1];
    const boundsPeriod = overlapOf(dates, { start: before ? addDays(before.until, 1) : dates.start, end: until });
    if (!boundsPeriod) return [];
    const unit = portionType ? portionName(portionType) : '';
    return {
      text: `${formatPortion(regimen)} в ${times.join(', ')}`,
      timing: {
        repeat: {
          boundsPeriod,
          frequency: times.length,
          period: 1,
          periodUnit: 'd',
          timeOfDay: times.map((time) => `${time}:00`),
        },
      },
      doseAndRate: [{ doseQuantity: quantity(portionSize, unit, portionType && UCUM_UNITS[portionType]) }],
    };
  });
}

export async function* medicationStatements(db: Database, scope: BundleScope): AsyncIterable<Resource> {
  const { period, subject } = scope;
  for (const course of await coursesOf(db, scope.personId)) {
    const dates = courseDates(course);
    if (period && !overlapOf(period, dates)) continue;
    const stage = courseStage(course, scope.today);
    yield {
      resourceType: 'MedicationStatement',
      id: scope.idOf(`course/${course.id}`),
      status: stage === 'finished' && course.stop ? 'stopped' : STATUSES[stage],
      category: hl7Concept('medication-statement-category', 'patientspecified'),
      medicationCodeableConcept: { text: course.name },
      subject,
      effectivePeriod: dates,
      dosage: dosagesOf(course),
    };
  }
}
