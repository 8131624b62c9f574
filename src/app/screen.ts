import type { JSX } from 'preact';
import type { Route } from './route.ts';

export interface Screen {
  /** For the browser's tab and history. */
  title: string;
  accent?: string;
  content: JSX.Element;
}

/** Loads all that an address needs. The screen before stays up until it is ready. */
export type ScreenLoader = (route: Route) => Screen | Promise<Screen>;

/** An address that leads nowhere. Its message is shown to the user. */
export class NotFound extends Error {}
