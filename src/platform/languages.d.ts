declare module 'virtual:languages' {
  /** The address of each translation in locales/, by its tag. */
  export const files: Record<string, string>;
  /** Where the service worker looks for them. */
  export const cacheName: string;
}
