import type { JSX } from 'preact';
import { t } from '../../../core/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Pips } from '../../../ui/hud.tsx';
import { clockTime } from '../../field/transport.tsx';
import { handInAddress } from '../addresses.ts';
import { TICKS_PER_SECOND } from '../board-table.tsx';
import { Name } from '../name.tsx';
import { doubtsAbout, Outcome } from './outcome.tsx';
import { SaveTable, Scroller, type WorkTableProps } from './table-parts.tsx';

/** Each student's best run at a game's level. */
export function LevelTable({ group, assignment, handIns }: WorkTableProps): JSX.Element {
  const rows = handIns.flatMap((handIn) => (handIn.run ? { handIn, ...handIn.run } : []));
  const cells = (): (string | number)[][] => [
    ['student', 'verdict', 'score', 'stars', 'time (s)', 'tries', 'flags'],
    ...rows.map(({ handIn, score, stars, ticks }) => [
      handIn.player.name,
      handIn.passed ? 'passed' : 'failed',
      score,
      stars,
      Number((ticks / TICKS_PER_SECOND).toFixed(2)),
      handIn.sent,
      doubtsAbout(handIn).join(' '),
    ]),
  ];
  return (
    <>
      <Scroller>
        <thead>
          <tr>
            {[t('Student'), t('Best run'), t('Stars'), t('Time'), t('Tries'), t('Look at'), t('Watch')].map(
              (heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ handIn, stars, ticks }) => (
            <tr key={handIn.player.id}>
              <th scope="row">
                <Name of={handIn.player.name} />
              </th>
              <td>
                <Outcome handIn={handIn} />
              </td>
              <td>
                <Pips icon="star" value={stars} max={3} label={t('stars')} />
              </td>
              <td>{clockTime(ticks / TICKS_PER_SECOND)}</td>
              <td>{handIn.sent}</td>
              <td class="doubts">{doubtsAbout(handIn).join(' ')}</td>
              <td>
                <Button
                  icon="watch"
                  label={t('Watch {name}', { name: handIn.player.name })}
                  href={handInAddress(group, assignment.id, handIn.id)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </Scroller>
      <SaveTable title={assignment.title} cells={cells} />
    </>
  );
}
