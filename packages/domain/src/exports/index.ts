export const EXPORT_FORMATS = ['csv', 'fhir'] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];
