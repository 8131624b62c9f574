// npm run words -- [tag…]: brings each file in locales/ up to date with the code, and starts one for each new tag.
import { existsSync, writeFileSync } from 'node:fs';
import { collect, faultsIn, merge } from './catalogue.ts';
import { fileOf, readEntries, translatedTags, writeEntries } from './po.ts';

const MOST_LISTED = 20;

const { messages, faults } = collect();
for (const fault of faults) console.error(fault);
for (const tag of new Set([...translatedTags(), ...Intl.getCanonicalLocales(process.argv.slice(2))])) {
  const entries = merge(messages, existsSync(fileOf(tag)) ? readEntries(tag) : []);
  writeFileSync(fileOf(tag), writeEntries(tag, entries));
  const left = faultsIn(messages, entries);
  console.log(
    `locales/${tag}.po: ${messages.length - left.length} of ${messages.length} messages are ready.`,
  );
  for (const fault of left.slice(0, MOST_LISTED)) console.log(`  ${fault}`);
}
if (faults.length > 0) process.exitCode = 1;
