import createPurifier, { type DOMPurify } from 'dompurify';

const BLOCKS = 'p div br hr blockquote pre h1 h2 h3 h4 h5 h6 ul ol li dl dt dd';
const PHRASES = 'a b strong i em u s sub sup small code';
const TABLES = 'table caption thead tbody tfoot tr th td';
const PLAIN_ATTRIBUTES = ['colspan', 'rowspan', 'scope', 'start'];

let purifier: DOMPurify | undefined;

/** No images or styles either: a remote image would tell its host who is reading about which illness. */
export function sanitize(html: string): DocumentFragment {
  // An instance of our own, which the host page's hooks and settings cannot loosen.
  purifier ??= createPurifier(window);
  if (!purifier.isSupported) return document.createDocumentFragment();
  const content = purifier.sanitize(html, {
    ALLOWED_TAGS: [BLOCKS, PHRASES, TABLES].join(' ').split(' '),
    ALLOWED_ATTR: ['href', ...PLAIN_ATTRIBUTES],
    ADD_URI_SAFE_ATTR: PLAIN_ATTRIBUTES,
    ALLOWED_URI_REGEXP: /^(?:https?:\/\/|mailto:|tel:)/i,
    ALLOW_ARIA_ATTR: false,
    ALLOW_DATA_ATTR: false,
    RETURN_DOM_FRAGMENT: true,
  });
  return content ?? document.createDocumentFragment();
}
