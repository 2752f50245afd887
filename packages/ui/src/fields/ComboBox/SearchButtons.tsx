import { RotateCw, X } from 'lucide-react';
import { use } from 'react';
import { ButtonContext, ComboBoxStateContext } from 'react-aria-components';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';

interface SearchButtonsProps {
  onRetry: (() => void) | undefined;
  onClear: (() => void) | undefined;
}

/** Shortcuts for a pointer. The keyboard has its own ways: erasing the text, and opening the list again. */
const BESIDE_THE_INPUT = { excludeFromTabOrder: true, preventFocusOnPress: true };

export function SearchButtons({ onRetry, onClear }: SearchButtonsProps) {
  const state = use(ComboBoxStateContext);

  function retry() {
    onRetry?.();
    state?.open();
  }

  return (
    <ButtonContext value={BESIDE_THE_INPUT}>
      {onRetry && <IconButton icon={RotateCw} label="Повторить поиск" onPress={retry} />}
      {onClear && <IconButton icon={X} label="Очистить" onPress={onClear} />}
    </ButtonContext>
  );
}
