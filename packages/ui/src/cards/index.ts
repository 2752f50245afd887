export { CardFace, type CardFaceProps } from './CardFace/CardFace.tsx';
export { CardMembers, type CardMembersProps } from './CardMembers/CardMembers.tsx';
export { CardPanel, type CardPanelProps } from './CardPanel/CardPanel.tsx';
export { CardServices, type CardServiceRow, type CardServicesProps } from './CardServices/CardServices.tsx';
