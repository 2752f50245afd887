export { ConfirmDialog, type ConfirmDialogProps } from './ConfirmDialog/ConfirmDialog.tsx';
export type { DialogProps } from './Dialog/dialog-props.ts';
export { Dialog } from './Dialog/Dialog.tsx';
export { InfoPopover, type InfoPopoverProps } from './InfoPopover/InfoPopover.tsx';
export { Menu, type MenuItem, type MenuProps } from './Menu/Menu.tsx';
export { PersonMenu, type PersonMenuProps } from './PersonMenu/PersonMenu.tsx';
export type { Toast } from './Toast/toast-store.ts';
export { ToastProvider, useToast } from './Toast/ToastProvider.tsx';
export { Tooltip, type TooltipProps } from './Tooltip/Tooltip.tsx';
