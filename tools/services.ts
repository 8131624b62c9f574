// PostgreSQL and Redis for tests and benchmarks: each on a free loopback port with a temporary folder,
// so they need no init system and never meet a server that the machine runs already.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

export interface Service {
  url: string;
  /** Ends it as a crash would, and keeps its data. */
  crash(): Promise<void>;
  /** Starts it again after `crash`, on the same port. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/** Debian keeps PostgreSQL's programs off the PATH. */
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

function findProgram(name: string): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
  ];
  return folders.map((folder) => join(folder, name)).find((file) => existsSync(file));
}

function program(name: string): string {
  const file = findProgram(name);
  if (!file) throw new Error(`${name} is not installed. On Debian: apt-get install postgresql redis-server`);
  return file;
}

/** Whether tests that need the service are skipped. Under CI they fail instead. */
export const skipPostgres = !process.env.CI && !findProgram('initdb');
export const skipRedis = !process.env.CI && !findProgram('redis-server');

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function supervise(
  url: string,
  folder: string,
  launch: () => ChildProcess,
  ready: RegExp,
  abrupt: NodeJS.Signals,
): Promise<Service> {
  let crash = async (): Promise<void> => undefined;
  const restart = async (): Promise<void> => {
    const child = launch();
    const kill = (): boolean => child.kill(abrupt);
    process.once('exit', kill);
    const ended = once(child, 'exit').finally(() => process.off('exit', kill));
    crash = async () => {
      kill();
      await ended;
    };
    let said = '';
    await new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr])
        stream?.on('data', (text) => {
          said = (said + text).slice(-4000);
          if (ready.test(said)) resolve();
        });
      ended.then(() => reject(new Error(`${child.spawnfile} did not start: ${said}`)), reject);
    });
  };
  await restart();
  return {
    url,
    crash: () => crash(),
    restart,
    async stop() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function startPostgres(): Promise<Service & { newDatabase(): Promise<string> }> {
  const folder = mkdtempSync(join(tmpdir(), 'orbicade-postgres-'));
  // PostgreSQL refuses to run as root.
  const idOfNobody = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  execFileSync(
    program('initdb'),
    ['-D', folder, '-U', 'orbicade', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );
  const port = await freePort();
  const launch = (): ChildProcess =>
    spawn(program('postgres'), ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''], options);
  const urlOf = (database: string): string => `postgres://orbicade@127.0.0.1:${port}/${database}`;
  const service = await supervise(
    urlOf('postgres'),
    folder,
    launch,
    /is ready to accept connections/,
    'SIGQUIT',
  );
  let made = 0;
  return {
    ...service,
    async newDatabase() {
      const name = `test${++made}`;
      const client = new pg.Client(service.url);
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return urlOf(name);
    },
  };
}

export async function startRedis(): Promise<Service> {
  const folder = mkdtempSync(join(tmpdir(), 'orbicade-redis-'));
  const port = await freePort();
  const launch = (): ChildProcess =>
    spawn(program('redis-server'), ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], {
      cwd: folder,
    });
  return supervise(`redis://127.0.0.1:${port}`, folder, launch, /Ready to accept connections/, 'SIGKILL');
}
