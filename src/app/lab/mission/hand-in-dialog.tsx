import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { shownText, t } from '../../../core/words.ts';
import { type HandIn, makeHandIn, writeHandIn, writeHandInLink } from '../../../games/missions.ts';
import { fileStem, offerFile } from '../../../platform/files.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { findAddress } from '../../share/address.ts';
import { COPY_FAILED, copyText, LinkField } from '../../share/link-box.tsx';
import '../../share/share.css';
import { runInWorker } from '../../worker/index.ts';
import type { Assignment } from './assignment.ts';
import type { Student } from './role.ts';

/** Judges the present try if it has no verdict yet. A pass is never given up for a later miss. */
export async function prepareHandIn(assignment: Assignment, student: string): Promise<HandIn | undefined> {
  const { scene, attempt, sheet } = assignment;
  if (!assignment.verdict.peek()) {
    const unjudged = makeHandIn(scene, student, attempt, false);
    const mark = await runInWorker(t('Checking your work'), (service) =>
      service.markHandIn(scene, unjudged, { seed: sheet.seed }),
    );
    if (!mark) return undefined;
    assignment.record(mark.verdict);
  }
  const { lastPass } = assignment;
  return makeHandIn(scene, student, lastPass ?? assignment.attempt, lastPass !== undefined);
}

/** Wherever the link's site is, the teacher can paste the link into their own. */
function LinkAndFile({ handIn }: { handIn: HandIn }): JSX.Element {
  const [site, setSite] = useState<string>();
  const [outcome, setOutcome] = useState('');
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void findAddress().then(({ url }) => setSite(url)), []);
  const link = useMemo(() => site && writeHandInLink(handIn, site), [handIn, site]);
  const copy = async (): Promise<void> =>
    setOutcome(
      (await copyText(link as string, box))
        ? t('Link copied. Now paste it where your teacher collects work.')
        : COPY_FAILED,
    );
  const save = (): void => {
    offerFile(
      `${fileStem(`${handIn.student} ${handIn.mission.name}`)}.hand-in.json`,
      writeHandIn(handIn),
      'application/json',
    );
    setOutcome(t('File saved. Now send it to your teacher.'));
  };
  return (
    <>
      <p class="muted">
        {t(
          'Send your teacher the link or the file. It holds your name, your changes and your answers. Nothing is uploaded.',
        )}
      </p>
      {link && <LinkField link={link} box={box} />}
      <div class="row share-ways">
        {link && (
          <Button primary icon="link" onClick={copy}>
            {t('Copy link')}
          </Button>
        )}
        <Button icon="download" onClick={save}>
          {t('Save file')}
        </Button>
      </div>
      <p role="status">{outcome}</p>
    </>
  );
}

interface HandInDialogProps {
  assignment: Assignment;
  role: Student;
  handIn: HandIn;
  onClose(): void;
}

export function HandInDialog({ assignment, role, handIn, onClose }: HandInDialogProps): JSX.Element {
  const { steps } = assignment.scene.mission;
  const open = steps.filter(({ kind }, i) => kind !== 'read' && !handIn.attempt.answers[i]?.trim());
  const standing = !handIn.passed
    ? t('You have not passed yet. You can hand in what you have, and hand in again later.')
    : assignment.verdict.value?.outcome === 'passed'
      ? t('You have passed this mission.')
      : t('Your latest try did not pass, so this hands in the last one that did.');
  return (
    <Dialog title={t('Hand in as {student}', { student: handIn.student })} onClose={onClose}>
      <p>{standing}</p>
      {open.map(({ text }, i) => (
        <p key={i} class="advice">
          {t('You have not answered this yet: {question}', { question: shownText(text) })}
        </p>
      ))}
      {role.handIn ? role.handIn(handIn) : <LinkAndFile handIn={handIn} />}
    </Dialog>
  );
}
