import { STORY_ARGS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

/** Storybook keeps a value in its address only if it is made of Latin letters, digits, spaces, `-` and `_`. */
export type AddressArgs = Record<string, string>;

const asParameter = (pairs: AddressArgs) =>
  Object.entries(pairs)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => `${name}:${value.replaceAll(' ', '+')}`)
    .join(';');

export function addressOf(storyId: string, args: AddressArgs = {}, globals: AddressArgs = {}): string {
  const query = Object.entries({ path: `/story/${storyId}`, args: asParameter(args), globals: asParameter(globals) })
    .filter(([, value]) => value !== '')
    .map((pair) => pair.join('='));
  return new URL(`./?${query.join('&')}`, location.href).href;
}

/** Read from the address itself, because Storybook drops the whole of an arg that has one bad character. */
function argsOnArrival(storyId: string): AddressArgs {
  const { searchParams } = new URL(performance.getEntriesByType('navigation')[0]?.name ?? location.href);
  if (searchParams.get('id') !== storyId) return {};
  const pairs = (searchParams.get('args') ?? '').matchAll(/(\w+):([^;]*)/g);
  return Object.fromEntries([...pairs].map(([, name = '', value = '']) => [name, value]));
}

/** Storybook's element for this document outlives the reloads with which it stops a busy story, but not a new link. */
const keeper = () => window.frameElement ?? document.documentElement;

/** What a story opens with: where it was left, or else what the link said. */
export function recallArgs(storyId: string): AddressArgs {
  const remembered = keeper().getAttribute(`data-${storyId}`);
  return remembered ? (JSON.parse(remembered) as AddressArgs) : argsOnArrival(storyId);
}

export function rememberArgs(storyId: string, args: AddressArgs) {
  keeper().setAttribute(`data-${storyId}`, JSON.stringify(args));
}

/** Only tells Storybook of the args. Updating them would render the story again, and run axe, at every step. */
export function showInAddressBar(storyId: string, args: AddressArgs) {
  rememberArgs(storyId, args);
  addons.getChannel().emit(STORY_ARGS_UPDATED, { storyId, args });
}
