export { FavouriteToggle, type FavouriteToggleProps } from './FavouriteToggle/FavouriteToggle.tsx';
export { FeedbackPanel, type FeedbackPanelProps } from './FeedbackPanel/FeedbackPanel.tsx';
export { NextAppointment, type NextAppointmentProps } from './NextAppointment/NextAppointment.tsx';
