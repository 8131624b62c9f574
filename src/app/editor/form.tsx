import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isWithin, listAt, valueAt } from '../../core/paths.ts';
import { chosen, nearestAllowed, type Shape, type ShapeOf, shapeAt, tagsOf } from '../../core/shape.ts';
import { shownText, t, tIn } from '../../core/words.ts';
import type { Path } from '../../games/editor-contract.ts';
import { Button } from '../../ui/button.tsx';
import { sentenceCase } from '../../ui/labelled.tsx';
import { Switch } from '../../ui/switch.tsx';
import type { Editing } from './editing.ts';
import { ChoiceEntry, type EntryProps, errorAt, ValueEntry } from './entries.tsx';
import { SINGLE_CLICKS } from './focus.ts';
import { addToList, editList } from './operations.ts';
import { labelAt, titleOf } from './wording.ts';

const PAGE = 20;
const ITEM_NAME_CHARACTERS = 40;

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > ITEM_NAME_CHARACTERS
    ? `${characters.slice(0, ITEM_NAME_CHARACTERS).join('')}…`
    : text;
}

function isNested({ type }: Shape): boolean {
  return type === 'object' || type === 'list' || type === 'variant';
}

interface SectionProps {
  editing: Editing;
  path: Path;
  title: string;
  startsOpen?: boolean;
  /** Called only while the section is open, which keeps a long level cheap. */
  children(): ComponentChildren;
}

function Section({ editing, path, title, startsOpen = false, children }: SectionProps): JSX.Element {
  const [open, setOpen] = useState(startsOpen);
  const hasProblem = editing.faults.value.some((problem) => isWithin(problem.path, path));
  const error = errorAt(editing, [path]);
  return (
    <details
      class="form-section"
      open={open || hasProblem}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{title}</summary>
      {error && (
        <p class="field-error" role="alert" tabIndex={-1}>
          {sentenceCase(error)}.
        </p>
      )}
      {(open || hasProblem) && children()}
    </details>
  );
}

function ListEntry({
  editing,
  shape,
  paths: [path],
  title,
  startsOpen,
}: EntryProps<ShapeOf<'list'>>): JSX.Element {
  const items = listAt(editing.json.value, path);
  const [wantedStart, setStart] = useState(0);
  const start = Math.min(wantedStart, Math.max(0, items.length - 1) - (Math.max(0, items.length - 1) % PAGE));
  const [added, setAdded] = useState<number>();
  const replace = (value: unknown[]): void => {
    setAdded(undefined);
    editList(editing, path, [{ path, value }]);
  };
  const raise = (index: number): void =>
    replace(items.toSpliced(index - 1, 2, items[index], items[index - 1]));
  const add = (): void => {
    const index = addToList(editing, path, shape.item);
    setAdded(index);
    setStart(index - (index % PAGE));
  };
  const row = (item: unknown, offset: number): JSX.Element => {
    const index = start + offset;
    const own = valueAt(item, ['name']) || valueAt(item, ['text']);
    const words = own ? shortened(shownText(String(own))) : labelAt(editing, [...path, index]);
    const name = words ? `${index + 1}. ${words}` : `${shape.item.title ?? title} ${index + 1}`;
    const isNew = index === added;
    return (
      <li key={`${index} ${isNew}`}>
        <Entry
          editing={editing}
          shape={shape.item}
          paths={[[...path, index]]}
          title={name}
          startsOpen={isNew || (startsOpen && items.length === 1)}
        />
        <span class="item-buttons" {...SINGLE_CLICKS}>
          <Button
            icon="up"
            label={t('Move up: {name}', { name })}
            disabled={index === 0}
            onClick={() => raise(index)}
          />
          <Button
            icon="trash"
            label={t('Remove: {name}', { name })}
            disabled={items.length <= shape.min}
            onClick={() => replace(items.toSpliced(index, 1))}
          />
        </span>
      </li>
    );
  };
  return (
    <Section editing={editing} path={path} title={`${title} (${items.length})`} startsOpen={startsOpen}>
      {() => (
        <>
          <ol class="form-list">{items.slice(start, start + PAGE).map(row)}</ol>
          <div class="row">
            <Button icon="plus" disabled={items.length >= shape.max} onClick={add}>
              {t('Add')}
            </Button>
            {items.length > PAGE && (
              <>
                <Button
                  icon="left"
                  label={tIn('page of a list', 'Earlier')}
                  disabled={start === 0}
                  onClick={() => setStart(start - PAGE)}
                />
                <Button
                  icon="right"
                  label={tIn('page of a list', 'Later')}
                  disabled={start + PAGE >= items.length}
                  onClick={() => setStart(start + PAGE)}
                />
              </>
            )}
          </div>
        </>
      )}
    </Section>
  );
}

function ObjectEntry({ editing, shape, paths, title, startsOpen }: EntryProps): JSX.Element {
  const [path] = paths;
  const isPresent = !shape.omissible || valueAt(editing.json.value, path) !== undefined;
  const setPresent = (on: boolean): void =>
    void editing.apply([{ path, value: on ? nearestAllowed(shape) : undefined }]);
  return (
    <Section
      editing={editing}
      path={path}
      title={isPresent ? title : t('{section} (off)', { section: title })}
      startsOpen={startsOpen}
    >
      {() => (
        <>
          {shape.omissible && (
            <Switch
              label={t('Use {section}', { section: title })}
              checked={isPresent}
              onChange={setPresent}
            />
          )}
          {isPresent && <Form editing={editing} paths={paths} />}
        </>
      )}
    </Section>
  );
}

function Entry({ shape, ...props }: EntryProps): JSX.Element | null {
  if (shape.type === 'list') return <ListEntry shape={shape} {...props} />;
  return isNested(shape) ? <ObjectEntry shape={shape} {...props} /> : <ValueEntry shape={shape} {...props} />;
}

/** Switches an object to another option of its variant, and keeps the fields that both have. */
function VariantChoice({
  editing,
  shape,
  paths: [path],
}: Omit<EntryProps<ShapeOf<'variant'>>, 'title'>): JSX.Element {
  const value = valueAt(editing.json.value, path) as object;
  const options = shape.options.flatMap((option) => {
    const tags = tagsOf(option, shape.key).map(String);
    return tags.map((tag) => [tag, (tags.length === 1 && option.title) || tag]);
  });
  const change = (tag: string): void => {
    const kept = { ...value, [shape.key]: tag };
    const suited = editing.kit.newItem?.(editing.level, path.slice(0, -1), kept);
    editing.apply([{ path, value: nearestAllowed(shape, suited ?? kept) }]);
  };
  return (
    <ChoiceEntry
      title={t('Kind')}
      options={options.map(([tag]) => tag)}
      labels={Object.fromEntries(options)}
      value={String(valueAt(value, [shape.key]))}
      onChange={change}
    />
  );
}

type Named = [name: string, field: Shape];

/** Short fields stand two in a row, and an x always beside its y. */
function inRows(fields: readonly Named[]): Named[][] {
  const isShort = (at: number): boolean =>
    ['number', 'choice'].includes(fields[at]?.[1].type) || fields[at]?.[1].nameIn !== undefined;
  const leadsPair = (at: number): boolean =>
    /x$/i.test(fields[at][0]) && /y$/i.test(fields[at + 1]?.[0] ?? '');
  const rows: Named[][] = [];
  for (let at = 0; at < fields.length; ) {
    const length = isShort(at) && isShort(at + 1) && !leadsPair(at + 1) ? 2 : 1;
    rows.push(fields.slice(at, at + length));
    at += length;
  }
  return rows;
}

interface FormProps {
  editing: Editing;
  /** With several, the form holds the plain fields that all of them have, and sets them all. */
  paths: readonly Path[];
  shows?(name: string): boolean;
  /** Whether the section of this field starts open. */
  opens?(name: string): boolean;
}

/** The fields of an object in the level, as its schema describes them. */
export function Form({ editing, paths, shows = () => true, opens }: FormProps): JSX.Element {
  const json = editing.json.value;
  const whole = shapeAt(editing.shape, json, paths[0]);
  const variant = whole?.type === 'variant' ? whole : undefined;
  const shapes = new Set(
    paths.map((path) => {
      const shape = shapeAt(editing.shape, json, path);
      return shape && chosen(shape, valueAt(json, path));
    }),
  );
  const [first, ...others] = [...shapes].map((shape) => (shape?.type === 'object' ? shape.fields : {}));
  const isShared = (name: string, field: Shape): boolean =>
    !isNested(field) &&
    others.every((fields) => fields[name]?.type === field.type && fields[name].title === field.title);
  const fields = Object.entries(first).filter(
    ([name, field]) =>
      field.type !== 'fixed' &&
      !field.shorthand &&
      name !== variant?.key &&
      shows(name) &&
      (paths.length === 1 || isShared(name, field)),
  );
  const entry = ([name, field]: Named): JSX.Element => (
    <Entry
      key={name}
      editing={editing}
      shape={field}
      paths={paths.map((path) => [...path, name])}
      title={titleOf(field, name)}
      startsOpen={opens?.(name)}
    />
  );
  return (
    <div class="form">
      {variant && paths.length === 1 && (
        <div class="form-row">
          <VariantChoice editing={editing} shape={variant} paths={paths} />
        </div>
      )}
      {inRows(fields.filter(([, field]) => !isNested(field))).map((row) => (
        <div key={row[0][0]} class="form-row">
          {row.map(entry)}
        </div>
      ))}
      {fields.filter(([, field]) => isNested(field)).map(entry)}
    </div>
  );
}
