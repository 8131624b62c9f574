import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface TestServerOptions {
  /** The built command. By default the one that `npm run build` makes, which serves dist/site. */
  cli?: string;
  /** A data folder that outlives the server. By default it has a temporary one. */
  data?: string;
  /** A PostgreSQL URL, in place of any folder. */
  database?: string;
  port?: number;
  /** More flags for `serve`. */
  words?: string[];
}

export interface TestServer {
  /** Ends in a slash. */
  url: string;
  /** The flag that names its store, as `orbicade admin` needs it. */
  storeWords: string[];
  process: ChildProcess;
  /** What it has logged so far. */
  log(): string;
  /** Resolves to the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Without the settings of whoever runs the tests, which could name their real database. */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('ORBICADE_')));
}

/** A real `orbicade serve`, in a process of its own on loopback. */
export async function startServer(options: TestServerOptions = {}): Promise<TestServer> {
  const { cli = join(import.meta.dirname, '../dist/node/cli.js'), database, port = 0, words = [] } = options;
  const temporary = database || options.data ? '' : mkdtempSync(join(tmpdir(), 'orbicade-data-'));
  const storeWords = database ? ['--database', database] : ['--data', options.data ?? temporary];
  const child = spawn(
    process.execPath,
    [cli, 'serve', '--no-open', '--port', String(port), ...storeWords, ...words],
    {
      env: cleanEnvironment(),
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  );
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  const abandon = (): boolean => child.kill('SIGKILL');
  process.once('exit', abandon);
  const ended = once(child, 'close').then(([code]) => {
    process.off('exit', abandon);
    if (temporary) rmSync(temporary, { recursive: true, force: true });
    return code as number | null;
  });
  const [url] = /http:\S+/.exec(String(await Promise.race([once(child.stdout, 'data'), ended]))) ?? [];
  if (!url) throw new Error(`The server did not start: ${log}`);
  return {
    url,
    storeWords,
    process: child,
    log: () => log,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
