#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json' with { type: 'json' };
import { MAX_LEAGUE_SEEDS } from '../bots/limits.ts';
import { MAX_SEED } from '../core/level.ts';
import { numberWhere, wholeNumberUpTo } from './arguments.ts';
import { BadInput, causeOf, EXIT, explain, raiseExitCode, withSource } from './output.ts';
import { addAdmin, addServe } from './server-commands.ts';
import type { TableFlags } from './sources.ts';

/** Adds the options of a command that also takes a table of bodies. */
function takingTables(command: Command): Command {
  return command
    .option(
      '--gravity <G>',
      'for a table of bodies: G, unless its headings give units',
      numberWhere((gravity) => gravity >= 0, 'a number, 0 or more'),
    )
    .option(
      '--step <DT>',
      'for a table of bodies: the time step',
      numberWhere((step) => step > 0, 'a number above 0'),
    );
}

// Each command loads its own code, which keeps start-up short.
async function inspectEach(
  command: 'show' | 'check' | 'verify',
  sources: string[],
  flags: TableFlags = {},
): Promise<void> {
  const inspect = (await import('./inspect.ts'))[command];
  for (const source of sources) await withSource(source, () => inspect(source, flags));
}

const program = new Command('orbicade')
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text) => explain(text.replace(/^error: /, '').trim()) })
  .addHelpText(
    'after',
    '\nA <level> or <mission> is an id, a file or a link; a <replay> or <hand-in> is a file or a link.',
  );

const serve = addServe(program);

program
  .command('levels')
  .description('list the levels')
  .option('--json', 'as JSON')
  .action(async (flags) => (await import('./levels.ts')).levels(flags));

takingTables(program.command('show <level>'))
  .description('print a level as JSON, to start a new one from')
  .action((source, flags) => inspectEach('show', [source], flags));

takingTables(program.command('check <file...>'))
  .description('validate levels, replays and tables of bodies')
  .action((sources, flags) => inspectEach('check', sources, flags));

program
  .command('solve <level>')
  .description('let a bot play, and print the result')
  .option('--seed <N>', "instead of the level's own seed", wholeNumberUpTo(MAX_SEED))
  .option('--bot <FILE>', 'an ES module with your own bot')
  .option('--out <FILE>', 'write the replay here')
  .action((source, flags) =>
    withSource(source, async () => (await import('./solve.ts')).solve(source, flags)),
  );

program
  .command('league <game>')
  .description("let a bot play a game's campaign, or one level, on all cores")
  .option('--bot <FILE>', 'an ES module with your own bot')
  .option(
    '--seeds <N>',
    'play each level on this many seeds',
    numberWhere(
      (count) => Number.isInteger(count) && count >= 1 && count <= MAX_LEAGUE_SEEDS,
      `a whole number from 1 to ${MAX_LEAGUE_SEEDS}`,
    ),
    1,
  )
  .option('--json', 'as JSON')
  .action((game, flags) => withSource(game, async () => (await import('./league.ts')).league(game, flags)));

program
  .command('verify <replay...>')
  .description('re-run replays and compare their results')
  .action((sources) => inspectEach('verify', sources));

takingTables(program.command('simulate <source>'))
  .description("print the bodies' motion in a scene, preset, table or replay as CSV")
  .option(
    '--until <T>',
    'the time to stop at; a scene needs it',
    numberWhere((time) => time >= 0, 'a number, 0 or more'),
  )
  .option(
    '--every <DT>',
    'the time between samples',
    numberWhere((time) => time > 0, 'a number above 0'),
  )
  .action((source, flags) =>
    withSource(source, async () => (await import('./simulate.ts')).simulate(source, flags)),
  );

addAdmin(program);

program
  .command('mark <mission> <hand-in...>')
  .description("re-run a class's hand-ins in a mission, and print their marks as CSV")
  .action((mission, handIns) =>
    withSource(mission, async () => (await import('./mark.ts')).mark(mission, handIns)),
  );

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // EPIPE is a reader such as `head` that has seen enough.
  if (error.code !== 'EPIPE') {
    explain(`The output cannot be written: ${causeOf(error)}.`);
    raiseExitCode(EXIT.badInput);
  }
  process.exit();
});

// Commander's own default command would take a misspelt command for an argument of `serve`.
const words = process.argv.slice(2);
const isServe = words.length === 0 || serve.options.some(({ long }) => long === words[0].split('=')[0]);
program.parseAsync(isServe ? ['serve', ...words] : words, { from: 'user' }).catch((error) => {
  if (error instanceof BadInput) explain(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  if (error instanceof BadInput || error.exitCode !== EXIT.success) raiseExitCode(EXIT.badInput);
});
