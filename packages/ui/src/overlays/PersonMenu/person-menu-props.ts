export interface PersonMenuProps {
  /** What the choice is for: «К врачу». It stands on the button, before the name. */
  label: string;
  /** The same in full, above the list: «Кого записать к врачу». */
  title: string;
  people: readonly {
    id: number;
    name: string;
    /** What the button shows: the first name. */
    shortName: string;
    /** A quiet second line: «Ребёнок · 7 лет». */
    detail?: string;
  }[];
  value: number;
  onChange: (id: number) => void;
  /** The page on which the list is kept. */
  manage?: { label: string; href: string };
}
