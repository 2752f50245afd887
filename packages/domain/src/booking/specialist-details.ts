/** What a patient may read about a doctor before choosing her. */
export interface SpecialistDetails {
  about?: string;
  education?: string;
  isFavourite: boolean;
}
