import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frame } from '../../games/view-contract.ts';
import { ControlsContext } from '../../ui/prompt.tsx';
import type { Field } from './field.ts';
import './field.css';
import { Notes } from './notes.tsx';

interface FieldViewProps {
  field: Field;
  mode: Frame<unknown>['mode'];
  /** Hides the HUD and the notes, as under a briefing. */
  bare?: boolean;
  children?: ComponentChildren;
}

function Hud({ field, mode }: FieldViewProps): JSX.Element {
  return <field.view.Hud state={field.run.state} mode={mode} revision={field.revision.value} />;
}

/** A field's canvas, notes and HUD, filling the nearest positioned element. The caller paints each frame. */
export function FieldView({ field, mode, bare, children }: FieldViewProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const { stage, controls } = field.surface;
  useLayoutEffect(() => holder.current?.replaceChildren(stage.canvas), [stage]);
  return (
    <ControlsContext.Provider value={controls}>
      <div ref={holder} class="field-canvas" role="img" aria-label={`The field of ${field.run.level.name}`} />
      {!bare && (
        <div class="field-hud">
          <Notes field={field} />
          {mode !== 'edit' && <Hud field={field} mode={mode} />}
        </div>
      )}
      {children}
    </ControlsContext.Provider>
  );
}
