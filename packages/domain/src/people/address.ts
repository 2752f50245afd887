/** What a directory knows of a town. A place that was typed freely has none of it. */
interface PlaceDetails {
  region?: string;
  area?: string;
  city?: string;
  postalCode?: string;
  oktmo?: string;
  taxOffice?: string;
  taxOfficeName?: string;
}

export interface AddressParts extends PlaceDetails {
  /** Everything before the street, such as `Тверская обл, г Торжок`. */
  place: string;
  street?: string;
  house?: string;
  housing?: string;
  flat?: string;
}

export interface Address extends AddressParts {
  /** The whole address as it is shown. */
  text: string;
}

export const ADDRESS_LIMITS = { place: 300, street: 150, house: 20, housing: 20, flat: 20 } as const;

/** A part that already begins with a word, such as «дом 5» or «офис 12», gets no second one. */
const numbered = (kind: string, part: string | undefined) =>
  part && (/^\p{L}{2}|^\p{L}\./u.test(part) ? part : `${kind} ${part}`);

/** `г Тверь, ул. Советская, д. 5, корп. 2, кв. 17` */
export function composeAddress(parts: AddressParts): Address {
  const { place, street, house, housing, flat } = parts;
  const pieces = [place, street, numbered('д.', house), numbered('корп.', housing), numbered('кв.', flat)];
  return { ...parts, text: pieces.filter(Boolean).join(', ') };
}
