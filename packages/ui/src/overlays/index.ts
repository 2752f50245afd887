export { ConfirmDialog, type ConfirmDialogProps } from './ConfirmDialog/ConfirmDialog.tsx';
export { Dialog, type DialogProps } from './Dialog/Dialog.tsx';
export { InfoPopover, type InfoPopoverProps } from './InfoPopover/InfoPopover.tsx';
export { Menu, type MenuItem, type MenuProps } from './Menu/Menu.tsx';
export type { Toast } from './Toast/toast-store.ts';
export { ToastProvider, useToast } from './Toast/ToastProvider.tsx';
export { Tooltip, type TooltipProps } from './Tooltip/Tooltip.tsx';
