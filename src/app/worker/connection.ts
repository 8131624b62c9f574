import { expose, type Remote, wrap } from 'comlink';
import { type Language, language, speak } from '../../core/words.ts';

/** The page's end. Calls wait in the port while the worker loads its code. */
export function connect<Service>(worker: Worker): Remote<Service> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(language(), [port2]);
  return wrap<Service>(port1);
}

/** The worker's end. As in the page, the language comes before the code that uses it. */
export function serve(load: () => Promise<object>): void {
  addEventListener('message', ({ data, ports: [port] }: MessageEvent<Language>) => {
    speak(data);
    load().then((service) => expose(service, port), reportError);
  });
}
