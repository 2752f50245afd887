export interface RequestTemplate {
  url: string;
  method: 'POST' | 'GET' | 'PUT';
  headers: Record<string, string>;
  body?: { format: 'json' | 'form'; template: string };
}

interface Message {
  phone: string;
  text: string;
}

const CONTENT_TYPES = { json: 'application/json', form: 'application/x-www-form-urlencoded' };

const inJsonString = (value: string) => JSON.stringify(value).slice(1, -1);

/** In one pass, so that a placeholder inside the message stays text. */
function fill(template: string, message: Message, escape: (value: string) => string): string {
  return template.replaceAll(/\{(phone|text)\}/g, (_, name: keyof Message) => escape(message[name]));
}

function fillBody({ format, template }: NonNullable<RequestTemplate['body']>, message: Message): string {
  if (format === 'json') return fill(template, message, inJsonString);
  // Read and written again, to encode what the operator wrote as it is, such as a Cyrillic sender's name.
  return new URLSearchParams(fill(template, message, encodeURIComponent)).toString();
}

export function gatewayRequest({ url, method, body, ...template }: RequestTemplate, message: Message) {
  const headers = new Headers(template.headers);
  if (body && !headers.has('content-type')) headers.set('content-type', CONTENT_TYPES[body.format]);
  return { url: fill(url, message, encodeURIComponent), method, headers, body: body && fillBody(body, message) };
}
