import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tidied } from '../../api/fields.ts';
import { API_LIMITS } from '../../api/index.ts';
import { t } from '../../core/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Labelled } from '../../ui/labelled.tsx';
import { type Action, ActionProblem, useAction } from './asking.tsx';
import './online.css';

interface FormProps {
  action: Action;
  /** The words on its button. */
  yes: string;
  /** It cannot be undone. */
  isGrave?: boolean;
  onYes(): Promise<unknown>;
  children?: ComponentChildren;
}

/** Sends one request, however often it is pressed, and keeps what was typed if that fails. */
export function Form({ action, yes, isGrave, onYes, children }: FormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    action.run(onYes);
  };
  return (
    <form class="stack online-form" onSubmit={submit}>
      {children}
      <ActionProblem action={action} />
      <button
        type="submit"
        class={isGrave ? 'button primary grave' : 'button primary'}
        aria-busy={action.isBusy}
      >
        {yes}
      </button>
    </form>
  );
}

type QuestionProps = Omit<FormProps, 'action'> & { title: string; onClose(): void };

/** A form in a dialog, which closes once the server has agreed. */
export function Question({ title, onClose, onYes, ...form }: QuestionProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...form} action={useAction()} onYes={() => onYes().then(onClose)} />
    </Dialog>
  );
}

interface NameFieldProps {
  label: string;
  value: string;
  placeholder?: string;
  maxLength?: number;
  /** It takes the focus when it appears. */
  isFirst?: boolean;
  onInput(value: string): void;
}

/** Preact calls this as the field is made, before any dialog around it has opened. */
const takeFocus = (input: HTMLInputElement | null): void => void setTimeout(() => input?.focus());

export function NameField({
  label,
  value,
  placeholder,
  maxLength,
  isFirst,
  onInput,
}: NameFieldProps): JSX.Element {
  return (
    <Labelled label={label}>
      {(links) => (
        <input
          {...links}
          ref={isFirst ? takeFocus : undefined}
          value={value}
          placeholder={placeholder}
          required
          pattern=".*\S.*"
          maxLength={maxLength ?? API_LIMITS.nameLength}
          autocomplete="off"
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

interface RenameProps {
  title: string;
  name: string;
  onRename(name: string): Promise<unknown>;
  onClose(): void;
}

export function Rename({ title, name, onRename, onClose }: RenameProps): JSX.Element {
  const [typed, setTyped] = useState(name);
  return (
    <Question title={title} yes={t('Save')} onYes={() => onRename(tidied(typed))} onClose={onClose}>
      <NameField label={t('Name')} value={typed} onInput={setTyped} isFirst />
    </Question>
  );
}
