import '@fontsource-variable/onest/wght.css';
import '../../theme/base.css.ts';
import { useLayoutEffect, type ReactNode } from 'react';
import { I18nProvider, RouterProvider } from 'react-aria-components';
import { brandVariables } from '../../theme/brand.ts';
import { useDoubleTapGuard } from './double-tap-guard.ts';
import { TimeZoneContext } from './time-zone.ts';

export interface UiProviderProps {
  /** `system` follows the device. */
  theme?: 'system' | 'light' | 'dark';
  textSize?: 'normal' | 'large';
  /**
   * `#rgb` or `#rrggbb`; anything else leaves the default. Its hue becomes the accent, made as much darker or lighter
   * as each theme needs to stay readable.
   */
  brandColor?: string;
  /** The IANA zone in which times are shown. The device's by default. */
  timeZone?: string;
  /** Makes links navigate through the app's router instead of loading a page. */
  router?: { navigate: (href: string) => void; useHref?: (href: string) => string };
  children: ReactNode;
}

/** Set on the root element, because dialogs and popovers render outside the provider's subtree. */
function useRootAttribute(name: string, value: string | undefined) {
  useLayoutEffect(() => {
    if (value === undefined) return undefined;
    document.documentElement.setAttribute(name, value);
    return () => document.documentElement.removeAttribute(name);
  }, [name, value]);
}

/** Through the style object, which a content security policy allows where it forbids a style element. */
function useBrandColor(brandColor: string | undefined) {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const variables = brandColor ? brandVariables(brandColor) : [];
    for (const [name, value] of variables) style.setProperty(name, value);
    return () => {
      for (const [name] of variables) style.removeProperty(name);
    };
  }, [brandColor]);
}

/**
 * React Aria adds a style element unless one with this id exists, and a strict content security policy reports it on
 * every page. The base styles already hold its one rule.
 */
function useNoInjectedPressStyle() {
  useLayoutEffect(() => {
    const marker = Object.assign(document.createElement('template'), { id: 'react-aria-pressable-style' });
    document.head.append(marker);
    return () => marker.remove();
  }, []);
}

/** Only a path is the router's business: it would take `tel:112` for a page of the app. */
const forPaths = (useHref = (href: string) => href) =>
  function useLinkAddress(href: string) {
    const routed = useHref(href);
    return href.startsWith('/') ? routed : href;
  };

/** Wraps the app once: base styles, font, Russian locale, theme and time zone. */
export function UiProvider({
  theme = 'system',
  textSize = 'normal',
  brandColor,
  timeZone,
  router,
  children,
}: UiProviderProps) {
  useNoInjectedPressStyle();
  useBrandColor(brandColor);
  useDoubleTapGuard();
  useRootAttribute('data-theme', theme === 'system' ? undefined : theme);
  useRootAttribute('data-text-size', textSize === 'normal' ? undefined : textSize);
  return (
    <I18nProvider locale="ru-RU">
      <TimeZoneContext value={timeZone}>
        {router ? (
          <RouterProvider navigate={router.navigate} useHref={forPaths(router.useHref)}>
            {children}
          </RouterProvider>
        ) : (
          children
        )}
      </TimeZoneContext>
    </I18nProvider>
  );
}
