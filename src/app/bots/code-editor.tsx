import {
  acceptCompletion,
  autocompletion,
  type CompletionSource,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript, javascriptLanguage, scopeCompletionSource } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { linter } from '@codemirror/lint';
import { EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { openFile } from '../open-file.ts';
import { codeTheme } from './code-theme.ts';
import { completeBot } from './completion.ts';
import { doubtsIn } from './doubts.ts';
import { kitOf } from './shelf.ts';
import type { Workshop } from './workshop.ts';

/** What the parts of CodeMirror that are in use say, mostly to screen readers. */
const PHRASES = {
  Completions: t('Completions'),
  'Selection deleted': t('Selection deleted'),
  'Control character': t('Control character'),
};

/** Takes where the line starts, or nothing. */
const markFailure = StateEffect.define<number | undefined>();

const failedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const marked = effects.find((each) => each.is(markFailure));
    if (!marked) return marks.map(changes);
    return Decoration.set(
      marked.value === undefined ? [] : Decoration.line({ class: 'failed-line' }).range(marked.value),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

function openEditor(workshop: Workshop, root: ShadowRoot): EditorView {
  const run = (): boolean => {
    void workshop.run();
    return true;
  };
  const subject = () =>
    [kitOf(workshop.bot.peek().game), workshop.stage.showing.peek()?.playback.playfield.run.level] as const;
  const doubt = linter(({ state }) => {
    const doubts = doubtsIn(state, ...subject());
    workshop.doubt.value = doubts[0] && {
      line: state.doc.lineAt(doubts[0].from).number,
      message: doubts[0].message,
    };
    return doubts;
  });
  const complete: CompletionSource = (context) => completeBot(context, ...subject());
  return new EditorView({
    root,
    parent: root,
    doc: workshop.bot.peek().code,
    extensions: [
      // Tab only takes a suggestion. Otherwise it leaves the editor, as it does any other box.
      keymap.of([
        { key: 'Mod-Enter', run },
        { key: 'Mod-s', run },
        { key: 'Tab', run: acceptCompletion },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      javascript(),
      javascriptLanguage.data.of({ autocomplete: complete }),
      javascriptLanguage.data.of({
        autocomplete: scopeCompletionSource({ Math, console: { log: console.log } }),
      }),
      autocompletion({ icons: false }),
      [lineNumbers(), history(), highlightActiveLine(), indentOnInput(), bracketMatching(), closeBrackets()],
      EditorState.phrases.of(PHRASES),
      [failedLine, doubt, codeTheme, EditorView.lineWrapping],
      // A dropped file opens as a bot of its own, as it does anywhere else, and is not pasted into this one.
      EditorView.domEventHandlers({
        drop({ dataTransfer }) {
          const file = dataTransfer?.files[0];
          if (file) void openFile(file);
          return Boolean(file);
        },
      }),
      EditorView.contentAttributes.of({ 'aria-label': t('Your bot’s code'), tabindex: '0' }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && workshop.change({ code: `${state.doc}` }),
      ),
    ],
  });
}

export function CodeEditor({ workshop }: { workshop: Workshop }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    // In a shadow root CodeMirror adopts a style sheet. Elsewhere it writes a <style>, which the page's policy forbids.
    const view = openEditor(workshop, element.attachShadow({ mode: 'open' }));
    // Space and the like are the replay's keys outside the editor.
    element.addEventListener('keydown', (event) => event.stopPropagation());
    const stops = [
      effect(() => {
        const { code } = workshop.bot.value;
        const { doc } = view.state;
        if (code !== `${doc}`) view.dispatch({ changes: { from: 0, to: doc.length, insert: code } });
      }),
      effect(() => {
        const line = workshop.failure.value?.line;
        const { doc } = view.state;
        const start = line === undefined ? undefined : doc.line(Math.min(line, doc.lines)).from;
        const scroll = start === undefined ? [] : [EditorView.scrollIntoView(start, { yMargin: 120 })];
        view.dispatch({ effects: [markFailure.of(start), ...scroll] });
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, [workshop]);
  return <div ref={holder} class="bot-editor" translate={false} />;
}
