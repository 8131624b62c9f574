import type { JSX, RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { Button } from '../../ui/button.tsx';

/** Resolves to whether it worked. A page on plain HTTP, as in a classroom, has no clipboard to write to. */
export async function copyText(text: string, box: RefObject<HTMLInputElement | null>): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    box.current?.select();
    return false;
  }
}

export const COPY_FAILED = t('That did not work. Copy the link from the box yourself.');

export function LinkField({
  link,
  box,
}: {
  link: string;
  box: RefObject<HTMLInputElement | null>;
}): JSX.Element {
  return (
    <input
      ref={box}
      readOnly
      aria-label={t('Link')}
      value={link}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

/** A link with a button that copies it. */
export function LinkBox({ link }: { link: string }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');
  const copy = async (): Promise<void> =>
    setOutcome((await copyText(link, box)) ? t('Link copied.') : COPY_FAILED);
  return (
    <div class="row">
      <span role="status">{outcome}</span>
      <LinkField link={link} box={box} />
      <Button icon="copy" label={t('Copy link')} onClick={copy} />
    </div>
  );
}
