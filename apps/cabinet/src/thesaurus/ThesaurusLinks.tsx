import { legalLanguageTag, type ThesaurusCategory, type ThesaurusEntry } from '@medcabinet/domain';
import { IconThesaurus, SectionLinks } from '@medcabinet/ui';
import { thesaurusPaths } from './thesaurus-paths.ts';

interface CategoryLinksProps {
  categories: (Pick<ThesaurusCategory, 'id' | 'name'> & Partial<ThesaurusCategory>)[];
  languageId: number | undefined;
}

export function CategoryLinks({ categories, languageId }: CategoryLinksProps) {
  const links = categories.map(({ id, name, iconUrl, children }) => ({
    href: thesaurusPaths.category(id),
    icon: IconThesaurus,
    iconSrc: iconUrl,
    title: name,
    description: children?.length ? `В том числе: ${children.map((child) => child.name).join(', ')}` : undefined,
  }));
  return links.length > 0 && <SectionLinks label="Темы" lang={legalLanguageTag(languageId)} links={links} />;
}

export function EntryLinks({ entries }: { entries: ThesaurusEntry[] }) {
  const links = entries.map((entry) => ({ href: thesaurusPaths.entry(entry), title: entry.answer.title }));
  const lang = legalLanguageTag(entries[0]?.answer.languageId);
  return links.length > 0 && <SectionLinks label="Вопросы" lang={lang} links={links} />;
}
