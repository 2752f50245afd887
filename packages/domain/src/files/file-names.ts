const NAME_LENGTH = 18;

/** In lower case and without the dot; empty when the name has none. `Анализ от 10.03.2027` has none. */
export function fileExtension(name: string): string {
  // Windows drops trailing dots and spaces, so `virus.exe.` is a program there.
  let end = name.length;
  while (end > 0 && '. '.includes(name.charAt(end - 1))) end -= 1;
  const tail = name.slice(name.lastIndexOf('.', end - 1) + 1, end);
  return tail.length < end && /^(?=\d*[a-z])[a-z\d]{1,8}$/i.test(tail) ? tail.toLowerCase() : '';
}

/** Cuts the middle out of a long name, because its start, its end and its extension are what tell files apart. */
export function shortenFileName(name: string, maxLength = NAME_LENGTH): string {
  // Code points after composing, so that neither an emoji nor a «й» from macOS is cut in two.
  const letters = Array.from(name.normalize());
  if (letters.length <= maxLength) return name;
  const tailLength = Math.max(fileExtension(name).length + 1, Math.floor((maxLength - 1) / 2));
  const headLength = Math.max(1, maxLength - 1 - tailLength);
  return `${letters.slice(0, headLength).join('')}…${letters.slice(-tailLength).join('')}`;
}

/** The name a person gave to a file, with the original's extension exactly once. */
export function customFileName(custom: string, original: string): string {
  const name = custom.trim() || original;
  const extension = fileExtension(original);
  if (!extension) return name;
  const suffix = `.${extension}`;
  return (name.toLowerCase().endsWith(suffix) ? name.slice(0, -suffix.length) : name) + suffix;
}
