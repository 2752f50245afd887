import type { ComponentProps, MouseEvent } from 'react';
import { SELECT_STORY } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { addressOf, rememberArgs, type AddressArgs } from '../flows/link/address.ts';

interface Props extends Pick<ComponentProps<'a'>, 'className' | 'children' | 'aria-label'> {
  storyId: string;
  args?: AddressArgs;
  tone?: 'primary';
}

/** A real link, which opens in a new tab too. A plain click goes there without loading Storybook anew. */
export function StoryLink({ storyId, args, tone, children, ...attributes }: Props) {
  function open(event: MouseEvent) {
    if (window.parent === window || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (args) rememberArgs(storyId, args);
    addons.getChannel().emit(SELECT_STORY, { storyId });
  }
  return (
    <a href={addressOf(storyId, args)} target="_top" data-tone={tone} onClick={open} {...attributes}>
      {children}
    </a>
  );
}
