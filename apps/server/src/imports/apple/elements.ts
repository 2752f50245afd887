import { formatNumber } from '@medcabinet/domain';
import { SaxesParser } from 'saxes';
import { encodingOf } from '../../reading/plain-text.ts';
import { UnreadableFile } from '../../reading/unreadable-file.ts';
import { APPLE_LIMITS } from './limits.ts';

const EXPORT_AGAIN = 'Сделайте выгрузку в «Здоровье» заново и загрузите архив целиком.';
const CUT_SHORT = `Файл обрывается: он сохранён или скачан не до конца. ${EXPORT_AGAIN}`;

/** iOS 16 wrote `startDate` twice, apps put control characters in their names, and an entity stays as it is written. */
const HARMLESS_FAULT = /: (?:duplicate attribute: .*|disallowed character|undefined entity)\.$/;
const ROOT = /<HealthData[\s>/]/;

export type Attributes = Partial<Record<string, string>>;

export interface HealthElement {
  name: string;
  attributes: Attributes;
  children: HealthElement[];
}

const tooLong = () =>
  new UnreadableFile(`В файле есть запись длиннее ${formatNumber(APPLE_LIMITS.tokenLength)} знаков. ${EXPORT_AGAIN}`);

/** Only these are read, and others have children by the thousand. */
const KEEPS_CHILDREN = new Set(['Record', 'Correlation']);
const MAX_CHILDREN = 200;

/** Takes the bytes of an export piece by piece, and gives each child of its root as it closes. */
export function createElementParser(onElement: (element: HealthElement) => void) {
  const parser = new SaxesParser();
  const open: HealthElement[] = [];
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  /** The DTD is never parsed: some versions of iOS wrote a malformed one, and its entities could expand without end. */
  let prolog: string | undefined = '';
  let prologLines = 0;
  let lastTagAt = 0;
  let isWhole = false;

  parser.on('error', ({ message }) => {
    // What trails the root is padding, unless it is another export.
    if (HARMLESS_FAULT.test(message) || (isWhole && message.endsWith('outside of root node.'))) return;
    throw new UnreadableFile(`Файл повреждён в строке ${formatNumber(prologLines + parser.line)}. ${EXPORT_AGAIN}`);
  });
  parser.on('opentag', ({ name, attributes }) => {
    lastTagAt = parser.position;
    if (open.push({ name, attributes, children: [] }) > APPLE_LIMITS.depth) {
      throw new UnreadableFile(`Записи в файле вложены глубже ${APPLE_LIMITS.depth} уровней. ${EXPORT_AGAIN}`);
    }
  });
  parser.on('closetag', () => {
    const element = open.pop();
    const parent = open.at(-1);
    if (!element || !parent) isWhole = true;
    else if (open.length === 1) onElement(element);
    else if (open.length <= 3 && KEEPS_CHILDREN.has(parent.name) && parent.children.length < MAX_CHILDREN) {
      parent.children.push(element);
    }
  });

  function afterProlog(text: string): string {
    if (prolog === undefined) return text;
    const seen = prolog + text;
    const rootAt = seen.search(ROOT);
    if (rootAt < 0 && seen.length > APPLE_LIMITS.tokenLength) throw tooLong();
    prolog = rootAt < 0 ? seen : undefined;
    if (rootAt < 0) return '';
    prologLines = seen.slice(0, rootAt).split('\n').length - 1;
    return seen.slice(rootAt);
  }

  let written = 0;
  return {
    write(bytes: Buffer) {
      decoder ??= new TextDecoder(encodingOf(bytes).startsWith('utf-16') ? encodingOf(bytes) : 'utf-8');
      const text = afterProlog(decoder.decode(bytes, { stream: true }));
      parser.write(text);
      written += text.length;
      if (written - lastTagAt > APPLE_LIMITS.tokenLength) throw tooLong();
    },
    end() {
      if (!isWhole) throw new UnreadableFile(CUT_SHORT);
    },
  };
}
