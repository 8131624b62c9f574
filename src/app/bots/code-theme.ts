import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: '#ff9de2' },
  { tag: [tags.number, tags.bool, tags.null], color: '#ffd257' },
  { tag: tags.string, color: '#9cf0a8' },
  { tag: tags.comment, color: '#a9b5dd', fontStyle: 'italic' },
  { tag: tags.propertyName, color: '#8feaff' },
  { tag: tags.function(tags.variableName), color: '#c3b5ff' },
]);

const layout = EditorView.theme(
  {
    '&': { height: '100%', color: 'var(--text)' },
    '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '-2px', borderRadius: '12px' },
    '.cm-scroller': { fontFamily: 'var(--code-font)', lineHeight: '1.5' },
    '.cm-content': { padding: '0.6rem 0', caretColor: 'var(--text)' },
    '.cm-gutters': { border: 'none', background: 'none', color: '#8592c4', paddingLeft: '0.4rem' },
    '.cm-activeLine, .cm-activeLineGutter': { background: '#ffffff0d' },
    '&.cm-focused .cm-matchingBracket': { background: '#ffffff30' },
    '.cm-tooltip': { border: '1px solid var(--line)', borderRadius: '8px', background: 'var(--raised)' },
    '.cm-tooltip.cm-completionInfo': { width: '15rem', font: '0.9rem/1.3 Outfit, sans-serif' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--code-font)' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.2rem 0.6rem' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': {
      background: 'var(--accent)',
      color: 'var(--on-accent)',
    },
    // CodeMirror's own squiggle is a data: picture, which the page's policy forbids.
    '.cm-lintRange-warning': { backgroundImage: 'none', textDecoration: 'underline wavy var(--gold)' },
    '.cm-line.failed-line': { background: '#ff4d6438', boxShadow: 'inset 3px 0 var(--danger)' },
  },
  { dark: true },
);

export const codeTheme = [layout, syntaxHighlighting(colours)];
