/** A region of the Social Assistant, with the categories that it has an answer for. */
export interface AssistantRegion {
  id: number;
  name: string;
  categories: { id: number; name: string; question?: string; iconUrl?: string }[];
}
