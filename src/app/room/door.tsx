import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { views } from '../../games/views.ts';
import { roomCodeIn } from '../../live/code.ts';
import { rich } from '../../ui/rich.tsx';
import { entryOf } from '../online/words.ts';
import { navigate, roomAddress } from '../route.ts';
import { Page } from '../screens/page.tsx';
import { modeOf } from './levels.tsx';

function CodeForm(): JSX.Element {
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);
  const join = (event: Event): void => {
    event.preventDefault();
    const code = roomCodeIn(typed.split('/').at(-1) ?? '');
    setWrong(!code);
    if (code) navigate(roomAddress(code));
  };
  return (
    <form class="card room-form" onSubmit={join}>
      <label for="room-code">{t('Got a code from a friend?')}</label>
      <input
        id="room-code"
        value={typed}
        placeholder="BCDFG"
        translate={false}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button type="submit" class="button primary">
        {t('Join')}
      </button>
      {isWrong && <p role="alert">{t('A room’s code is five letters, with no A, E, I, O, U or Y.')}</p>}
    </form>
  );
}

/** Join a room by its code, or make one. */
export function Door(): JSX.Element {
  return (
    <Page title={t('Play with friends')}>
      <CodeForm />
      <h2>{t('Or make a room, and send the link')}</h2>
      <ul class="door-games">
        {views.map(({ card }) => {
          const entry = entryOf(card.firstLevel);
          return (
            entry && (
              <li key={card.id} style={{ '--accent': card.accent }}>
                <a class="card" href={roomAddress(`new/${entry.id}`)}>
                  <div class="next-picture">
                    <card.Art />
                    <span class="mode">{modeOf(entry).name}</span>
                  </div>
                  <h3>{card.title}</h3>
                  <p class="muted">{modeOf(entry).rule}</p>
                </a>
              </li>
            )
          );
        })}
      </ul>
      <p class="muted">
        {rich(
          'For two to four players, with no sign-up. Teachers can <a>start a race for a whole class</a>.',
          { a: (text) => <a href={roomAddress('new?class')}>{text}</a> },
        )}
      </p>
    </Page>
  );
}
