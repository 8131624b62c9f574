import type { JSX } from 'preact';
import { t } from '../../core/words.ts';
import { EMOTES, type Emote } from '../../live/protocol.ts';
import { Avatar } from './avatar.tsx';
import type { RoomConnection } from './connection.ts';

export const EMOTE_WORDS: Record<Emote, string> = {
  hello: t('Hi!'),
  nice: t('Nice!'),
  oops: t('Oops!'),
  help: t('Help!'),
  laugh: t('Ha ha!'),
  again: t('Again!'),
};

/** The emote of the number keys from 1 up. */
export function emoteOfKey({ code }: KeyboardEvent): Emote | undefined {
  return code.startsWith('Digit') ? EMOTES[Number(code.slice('Digit'.length)) - 1] : undefined;
}

export function EmoteBar({ room, onSent }: { room: RoomConnection; onSent?(): void }): JSX.Element {
  return (
    <ul class="emote-bar" aria-label={t('Say something')}>
      {EMOTES.map((emote, index) => (
        <li key={emote}>
          <button
            type="button"
            aria-keyshortcuts={String(index + 1)}
            title={t('Key {number}', { number: index + 1 })}
            onClick={() => {
              room.send({ type: 'emote', emote });
              onSent?.();
            }}
          >
            <Avatar member={room.client.you} face={emote} />
            {EMOTE_WORDS[emote]}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Bubble({ room, member }: { room: RoomConnection; member: number }): JSX.Element | null {
  const shown = room.emotes.value.get(member);
  return shown ? <span class="emote-bubble">{EMOTE_WORDS[shown.emote]}</span> : null;
}
