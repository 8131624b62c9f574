import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { LIMITS } from '../../documents/limits.ts';
import { type HandIn, type ReceivedHandIn, readHandIns } from '../../games/missions.ts';
import { Button } from '../../ui/button.tsx';

/** One byte past the limit is enough to refuse a file of any size. */
export async function readHandInFile(file: File): Promise<ReceivedHandIn[]> {
  const received = await file
    .slice(0, LIMITS.linkBytes + 1)
    .arrayBuffer()
    .then(
      (bytes) => readHandIns(new Uint8Array(bytes)),
      () => [
        { label: '', problem: t('This cannot be read. If it is a folder, drop the files that are in it.') },
      ],
    );
  return received.map((each) => ({ ...each, label: each.label || file.name }));
}

interface InboxProps {
  /** Stores hand-ins, and says how many of them were new. */
  onHandIns(handIns: HandIn[]): Promise<number>;
}

/** Takes hand-ins that are pasted or dropped anywhere on the page, or picked, and lists those that cannot be read. */
export function Inbox({ onHandIns }: InboxProps): JSX.Element {
  const [problems, setProblems] = useState<{ label: string; problem: string }[]>([]);
  const [news, setNews] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const receive = async (received: ReceivedHandIn[]): Promise<void> => {
    const handIns = received.flatMap((each) => ('handIn' in each ? each.handIn : []));
    const unread = received.filter((each) => 'problem' in each);
    setProblems((earlier) => [
      ...new Map([...earlier, ...unread].map((each) => [JSON.stringify(each), each])).values(),
    ]);
    const added = await onHandIns(handIns);
    setNews(
      added < handIns.length
        ? t('Added: {added}. Here already: {known}.', { added, known: handIns.length - added })
        : t('Added: {added}.', { added }),
    );
  };
  const receiveFiles = async (files: File[]): Promise<void> =>
    receive((await Promise.all(files.map(readHandInFile))).flat());
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      if (!data || (event.target as Element).closest?.('dialog')) return;
      event.preventDefault();
      // A link that is copied from a class's page often shows as a name, and only the markup holds its address.
      const texts = ['text/plain', 'text/html'].map((type) => data.getData(type));
      if (data.files.length > 0) void receiveFiles([...data.files]);
      else void receive(readHandIns(texts.find((text) => text.includes('#/mark/')) ?? texts[0]));
    };
    const lifetime = new AbortController();
    const { signal } = lifetime;
    document.addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    document.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    document.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    return () => lifetime.abort();
  }, [onHandIns]);
  return (
    <>
      <div class="inbox row">
        <textarea
          rows={1}
          aria-label={t('Hand-in links')}
          placeholder={t('Paste all your class’s links here, or drop their files')}
          onInput={({ currentTarget: box, inputType }) => {
            // A phone's keyboard pastes with no paste event.
            if (
              !box.value.includes('#/mark/') ||
              (inputType === 'insertText' && !/\.[0-9a-f]{8}\s*$/.test(box.value))
            )
              return;
            void receive(readHandIns(box.value));
            box.value = '';
          }}
        />
        <span role="status">{news}</span>
        <Button icon="open" onClick={() => picker.current?.click()}>
          {t('Choose files')}
        </Button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget: input }) => {
            void receiveFiles([...(input.files ?? [])]);
            input.value = '';
          }}
        />
      </div>
      {problems.length > 0 && (
        <div class="inbox-problems" role="alert">
          <ul class="stack">
            {problems.map(({ label, problem }) => (
              <li key={label + problem}>
                {label && <strong translate={false}>{label}: </strong>}
                {problem}
              </li>
            ))}
          </ul>
          <Button icon="close" label={t('Dismiss')} onClick={() => setProblems([])} />
        </div>
      )}
    </>
  );
}
