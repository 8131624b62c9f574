/** See tools/bot-runtime.ts. */
declare module 'virtual:bot-runtime' {
  const code: string;
  export default code;
}
