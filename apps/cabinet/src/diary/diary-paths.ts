import { paths } from '../app/paths.ts';

const page = (slug: string) => `${paths.health}/${slug}`;

export const diaryPaths = {
  dashboard: paths.health,
  index: page('health-index'),
  /** By the slug in the metric's definition. */
  tracker: page,
  ecg: page('ecg'),
  analyses: page('analyses'),
  xray: page('xray'),
  birthmarks: page('birthmark'),
  cough: page('cough'),
  medicines: page('medications'),
  womensCalendar: page('womens-calendar'),
  medicalCard: `${paths.health}?type=medical-card`,
  editMedicalCard: page('edit-medical-card'),
  surveys: page('surveys'),
  diets: page('diet'),
  report: page('report'),
  export: page('export'),
  imports: page('import'),
  devices: page('devices'),
  observers: page('observers'),
};
