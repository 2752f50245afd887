import { Check, Link } from 'lucide-react';
import { useState } from 'react';
import * as chrome from '../../chrome/chrome.css.ts';
import { ToolButton } from '../../chrome/ToolButton.tsx';

export function CopyLink({ address }: { address: string }) {
  const [copied, setCopied] = useState<string>();
  const isCopied = copied === address;

  async function copy() {
    try {
      await navigator.clipboard.writeText(address);
      setCopied(address);
    } catch {
      // A Storybook served over plain HTTP has no clipboard.
      prompt('Copy this link:', address);
    }
  }

  return (
    <>
      <ToolButton
        label={isCopied ? 'Copied' : 'Copy link'}
        icon={isCopied ? Check : Link}
        tone="primary"
        onPress={() => void copy()}
      />
      <span role="status" className={chrome.forScreenReaders}>
        {isCopied && 'The link is copied.'}
      </span>
    </>
  );
}
