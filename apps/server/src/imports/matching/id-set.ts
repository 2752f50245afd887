const IDS_IN_PAGE = 4096;

/** A set of row ids at a bit each: as a `Set`, two million would take over 50 MB. */
export class IdSet {
  readonly #pages = new Map<number, Uint8Array>();

  /** False if the id was there already. */
  add(id: number): boolean {
    const number = Math.floor(id / IDS_IN_PAGE);
    const page = this.#pages.get(number) ?? new Uint8Array(IDS_IN_PAGE / 8);
    this.#pages.set(number, page);
    const [place, bit] = [(id % IDS_IN_PAGE) >> 3, 1 << (id % 8)];
    const before = page[place] ?? 0;
    page[place] = before | bit;
    return (before & bit) === 0;
  }
}
