import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_LIMITS, type Limits } from '../server/limits.ts';
import type { AdminTask } from './admin.ts';
import { wholeNumberUpTo } from './arguments.ts';
import { BadInput, withSource } from './output.ts';

const DEFAULT_PORT = 7460;

/** An empty host, as from an unset variable, would make Node listen on every address. */
function filled(wanted: string): (text: string) => string {
  return (text) => {
    if (!text.trim()) throw new InvalidArgumentError(`It must be ${wanted}.`);
    return text;
  };
}

function siteUrl(text: string): string {
  const url = /^\s*https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  // A password would be handed out with every link.
  if (!url || url.username || url.password)
    throw new InvalidArgumentError('It must be an address such as https://example.org/orbicade/.');
  // The site's own addresses are relative, so its folder needs the slash.
  return url.origin + url.pathname.replace(/(?<!\/|\.html)$/, '/') + url.search;
}

/** Commander's own refusal would repeat the URL, password and all. */
function serviceUrl(flag: string, scheme: RegExp, example: string): (text: string) => string {
  return (text) => {
    if (!scheme.test(text.trim()) || !URL.canParse(text))
      throw new BadInput(`${flag} must be an address such as ${example}.`);
    return text.trim();
  };
}

function limits(text: string, earlier: Partial<Limits> = {}): Partial<Limits> {
  const names = Object.keys(DEFAULT_LIMITS);
  const given = text.split(',').map((pair) => {
    const [, typed = '', value] = /^\s*(\w+)\s*=\s*([1-9]\d{0,8})\s*$/.exec(pair) ?? [];
    const name = names.find((known) => known.toLowerCase() === typed.toLowerCase());
    if (!name)
      throw new InvalidArgumentError(`It must be name=N, with N above 0 and one of ${names.join(', ')}.`);
    return [name, Number(value)];
  });
  return { ...earlier, ...Object.fromEntries(given) };
}

/** `--public-url` is also read from `ORBICADE_PUBLIC_URL`. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`ORBICADE_${option.name().replaceAll('-', '_').toUpperCase()}`);
}

function withStoreOptions(command: Command): Command {
  return command
    .addOption(setting('--data <DIR>', 'the folder of the SQLite file').argParser(filled('a folder')))
    .addOption(
      setting('--database <URL>', 'use PostgreSQL instead').argParser(
        serviceUrl('--database', /^postgres(ql)?:\/\//i, 'postgres://user@host/orbicade'),
      ),
    );
}

/** Where both stores are named, one on the command line stands against one from the environment. */
function flagsOf(command: Command): ReturnType<Command['opts']> {
  const flags = command.optsWithGlobals();
  const [data, database] = ['data', 'database'].map((name) => command.getOptionValueSourceWithGlobals(name));
  if (data && data === database) throw new BadInput('Give --data or --database, not both.');
  return data === 'cli' ? { ...flags, database: undefined } : flags;
}

export function addServe(program: Command): Command {
  const serve = program
    .command('serve')
    .description('serve the games, boards, classes and gallery, and print their address (the default)')
    .addOption(
      setting('--port <N>', 'the port; 0 picks a free one')
        .argParser(wholeNumberUpTo(65_535))
        .default(DEFAULT_PORT),
    )
    .addOption(
      setting('--host <H>', 'the address to listen on; 0.0.0.0 lets other devices in')
        .argParser(filled('a name or an address'))
        .default('127.0.0.1'),
    )
    .addOption(setting('--public-url <URL>', 'the address that shared links start with').argParser(siteUrl))
    .option('--no-open', 'do not open a browser')
    .addOption(setting('--static', 'serve the site alone, and store nothing'));
  return withStoreOptions(serve)
    .addOption(
      setting('--redis <URL>', 'share live rooms between processes').argParser(
        serviceUrl('--redis', /^rediss?:\/\//i, 'redis://host:6379'),
      ),
    )
    .addOption(
      setting('--trust-proxy <ADDRESSES>', 'believe X-Forwarded-For from these').argParser(
        filled('addresses or ranges'),
      ),
    )
    .addOption(setting('--limit <NAME=N>', 'change a rate or quota').argParser(limits))
    .addOption(
      setting('--log-level <LEVEL>', 'debug logs each request').choices([
        'debug',
        'info',
        'warn',
        'error',
        'silent',
      ]),
    )
    .action((_flags, command) =>
      withSource('serve', async () => (await import('./serve.ts')).serve(flagsOf(command) as never)),
    );
}

export function addAdmin(program: Command): void {
  const admin = withStoreOptions(
    program.command('admin').description("look after a server's data, while it runs or not"),
  );
  const task = (usage: string, description: string): Command => {
    const command = admin.command(usage).description(description);
    return command.action(() =>
      withSource('admin', async () =>
        (await import('./admin.ts')).admin(command.name() as AdminTask, command.args[0], flagsOf(command)),
      ),
    );
  };
  task('reports', 'list what players have reported').option('--json', 'as JSON');
  task('show <id>', 'print the document of a gallery item, short link or run');
  task('dismiss <id>', 'drop the reports on something, and leave it as it is');
  task('hide <id>', 'hide a gallery item, pack, short link or run');
  task('unhide <id>', 'show it again');
  task('ban <id>', 'ban a player, or whoever made this');
  task('unban <id>', 'lift a ban');
  task('backup <file>', 'copy everything to a new file');
  task('restore <file>', 'load a backup').option('--replace', 'in place of what the database holds');
}
