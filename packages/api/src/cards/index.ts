export { activateCard, addMember, deleteMember, loadCard, loadCards, loadCardServices } from './calls.ts';
export { issueCards, loadDeskCards, setCardBlocked, type DeskCard } from './desk-calls.ts';
