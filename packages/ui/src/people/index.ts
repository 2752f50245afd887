export { ContactList, type ContactListProps, type ContactRow } from './ContactList/ContactList.tsx';
export { DialogField, type DialogFieldProps } from './DialogField/DialogField.tsx';
export { SectionLinks, type SectionLink, type SectionLinksProps } from './SectionLinks/SectionLinks.tsx';
