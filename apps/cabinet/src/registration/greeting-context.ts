import { createContext, type ReactNode } from 'react';

/** The tour for the phone step to show, if this visitor is due one. */
export const GreetingContext = createContext<ReactNode>(undefined);
