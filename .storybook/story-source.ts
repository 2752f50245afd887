interface SourceContext {
  component?: unknown;
  args: Record<string, unknown>;
}

const LONGEST_LITERAL = 400;

/** Nothing for a value that only code can make, such as a function, an element or a long series. */
function literalOf(value: unknown): string | undefined {
  let isData = true;
  const text = JSON.stringify(value, (key, inner: unknown) => {
    if (typeof inner === 'function' || key === '$$typeof') isData = false;
    return isData ? inner : undefined;
  });
  return isData && text.length <= LONGEST_LITERAL ? text : undefined;
}

function propOf([name, value]: [string, unknown]): string {
  if (value === true) return name;
  if (typeof value === 'string' && !/["\n]/.test(value)) return `${name}="${value}"`;
  return `${name}={${literalOf(value) ?? name}}`;
}

/**
 * What an app would write to get this story. Storybook's own snippet shows the story's scaffolding instead, and in a
 * static build under minified names.
 */
export function usageOf({ component, args }: SourceContext): string | undefined {
  const name = (component as { displayName?: string } | undefined)?.displayName;
  if (!name) return undefined;

  const { children, ...rest } = args;
  const props = Object.entries(rest)
    .filter(([, value]) => value !== undefined)
    .map((prop) => `\n  ${propOf(prop)}`);
  const opening = `<${name}${props.join('')}${props.length > 0 ? '\n' : ''}`;
  const content = typeof children === 'string' ? children : '{children}';
  const element = children === undefined ? `${opening}/>` : `${opening}>\n  ${content}\n</${name}>`;
  return `import { ${name} } from '@medcabinet/ui';\n\n${element}`;
}

/** A story that composes its own markup is best shown as it is written. */
export function storySource(written: string, context: SourceContext): string {
  return /\brender:/.test(written) ? written : (usageOf(context) ?? written);
}
