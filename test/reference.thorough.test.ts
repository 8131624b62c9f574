import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { referencePage } from '../tools/reference/page.ts';

it("has the library's reference as its types are now (npm run reference writes it)", async () => {
  expect(readFileSync('docs/reference.md', 'utf8')).toBe(await referencePage());
});
