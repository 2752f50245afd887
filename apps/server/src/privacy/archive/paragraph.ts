export const paragraph = (...lines: (string | false | null | undefined)[]) => `${lines.filter(Boolean).join('\n')}\n\n`;
