import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { shownText, t } from '../../core/words.ts';
import type { Frame } from '../../games/view-contract.ts';
import { ControlsContext } from '../../ui/prompt.tsx';
import type { Playfield, ShownRun } from './playfield.ts';
import './field.css';
import { Notes, type Prompt } from './notes.tsx';

interface FieldViewProps {
  playfield: Playfield<ShownRun>;
  mode: Frame<unknown>['mode'];
  /** Hides the HUD and the notes, as under a briefing. */
  bare?: boolean;
  prompt?: Prompt;
  /** Lies with the HUD, so that notes keep clear of its text. */
  story?: ComponentChildren;
  children?: ComponentChildren;
}

function Hud({ playfield, mode }: FieldViewProps): JSX.Element {
  return <playfield.view.Hud state={playfield.run.state} mode={mode} revision={playfield.revision.value} />;
}

/** A field's canvas, notes and HUD, filling the nearest positioned element. The caller paints each frame. */
export function FieldView({ playfield, mode, bare, prompt, story, children }: FieldViewProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const { viewport, controls } = playfield.surface;
  useLayoutEffect(() => holder.current?.replaceChildren(viewport.canvas), [viewport]);
  return (
    <ControlsContext.Provider value={controls}>
      <div
        ref={holder}
        class="field-canvas"
        role="img"
        aria-label={t('The field of {level}', { level: shownText(playfield.run.level.name) })}
      />
      {!bare && (
        <div class="field-hud">
          {story}
          <Notes playfield={playfield} prompt={prompt} />
          {mode !== 'edit' && <Hud playfield={playfield} mode={mode} />}
        </div>
      )}
      {children}
    </ControlsContext.Provider>
  );
}
