/** What a look's `shows` is matched against. Every line ends in a line break, the last one too. */
export const textOf = (page: Document | null | undefined) =>
  `${page?.body?.innerText.replaceAll('\u00a0', ' ') ?? ''}\n`;
