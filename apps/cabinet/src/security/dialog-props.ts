export interface SecurityDialogProps {
  isOpen: boolean;
  onClose: () => void;
}
