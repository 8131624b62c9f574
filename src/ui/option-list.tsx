import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { LevelOption } from '../core/model.ts';
import './option-list.css';
import { Switch } from './switch.tsx';

type Option = Omit<LevelOption<unknown>, 'apply'>;

interface Props {
  options: readonly Option[];
  chosen: readonly string[];
  onChange(chosen: string[]): void;
}

/** A row of numbers. The level as it comes is 1, and the group's options follow in order. */
function Group({ name, options, chosen, onChange }: Props & { name: string }): JSX.Element {
  const radios = useId();
  const others = chosen.filter((id) => !options.some((option) => option.id === id));
  const picked = options.findLast(({ id }) => chosen.includes(id));
  return (
    <div class="option-group" role="radiogroup" aria-label={name}>
      {name}
      {[undefined, ...options].map((option, index) => (
        <label key={option?.id} title={option?.description}>
          <input
            type="radio"
            name={radios}
            aria-label={option?.label}
            checked={option === picked}
            onChange={() => onChange(option ? [...others, option.id] : others)}
          />
          {index + 1}
        </label>
      ))}
    </div>
  );
}

/** A level's options: a switch for each, or one row for those of a group. */
export function OptionList({ options, chosen, onChange }: Props): JSX.Element {
  const groups = [...new Set(options.flatMap(({ group }) => group ?? []))];
  return (
    <div class="options">
      {groups.map((name) => (
        <Group
          key={name}
          name={name}
          options={options.filter(({ group }) => group === name)}
          chosen={chosen}
          onChange={onChange}
        />
      ))}
      {options
        .filter(({ group }) => !group)
        .map(({ id, label, description }) => (
          <Switch
            key={id}
            label={label}
            description={description}
            checked={chosen.includes(id)}
            onChange={(on) => onChange(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
          />
        ))}
    </div>
  );
}
