import { expect, it } from 'vitest';
import { arcadeCatalog } from '../../games/arcade.ts';
import { dailyKey } from '../../platform/storage/records.ts';
import { dayNow } from '../daily.ts';
import { slotOf } from './booking.ts';

function keyOfRace(id, seed, options = []) {
  const entry = arcadeCatalog.find((each) => each.id === id);
  return slotOf({ kind: 'challenge', rival: { recording: { seed } } }, { kind: 'shipped', entry, options })
    .key;
}

it('counts a race for the daily challenge only on the very layout of today', () => {
  const kessler = 'space-junk/kessler';
  expect(keyOfRace(kessler, dayNow())).toBe(dailyKey(kessler));
  expect(keyOfRace(kessler, dayNow() - 1)).toBe(kessler);
  expect(keyOfRace(kessler, dayNow(), ['hard'])).toBe(`${kessler}+hard`);
  expect(keyOfRace('space-junk/spawners', dayNow())).toBe('space-junk/spawners');
});
