import { VIDEO_VISIT } from '../../demo/specialist-services.ts';
import { wireDay } from '../clinic.ts';
import type { FeatureSamples } from '../feature-samples.ts';

export const samples: FeatureSamples = {
  inputs: async ({ doctor }) => ({
    videoDates: { service_id: VIDEO_VISIT },
    videoSchedule: { service_id: VIDEO_VISIT, consultation_date: wireDay(1) },
    directory: { resource: 'cities' },
    specialists: { medical_area_id: 1, consultation_date: wireDay(1), sort_user_favorites: 1 },
    formSchema: { service_id: 1, step: 1 },
    specialistsByDates: { service_id: 1 },
    specialistSchedule: { service_id: 1, executor_id: doctor.id },
    specialist: { specialistId: doctor.id },
    setFavoriteSpecialist: { specialistId: doctor.id, is_favorite: 1 },
  }),
  catalogueIds: ['law_area_id', 'tag_ids[]', 'tags_ids', 'survey_id', 'user_ids', 'specialistId', 'step'],
};
