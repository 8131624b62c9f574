// Installs what is missing and builds what is stale. Plain JavaScript, since it runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE_FOLDERS = ['src', 'locales', 'public', 'tools'];
const SOURCE_FILES = ['index.html', 'package.json', 'package-lock.json', 'vite.config.ts'];

/** Output goes to standard error, since `npm pack --json` runs this too. */
const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
if (
  Object.keys({ ...dependencies, ...devDependencies }).some((name) => !existsSync(join('node_modules', name)))
)
  // An outer `npm install --global` or `npm pack --dry-run` would otherwise pass its flag on to this one.
  run('npm install --include=dev --ignore-scripts --global=false --dry-run=false');

const sources = SOURCE_FOLDERS.flatMap((folder) => [
  folder,
  ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
]);
const builtAt = modified('dist/.built');
if ([...sources, ...SOURCE_FILES].some((path) => modified(path) > builtAt)) run('npm run --silent build');
