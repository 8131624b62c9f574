import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';

export interface ButtonProps {
  icon?: IconName;
  /** Names a button that shows only an icon. */
  label?: string;
  primary?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
  disabled?: boolean;
  /** Makes it a link. */
  href?: string;
  onClick?(): void;
  children?: ComponentChildren;
}

export function Button({
  icon,
  label,
  primary,
  pressed,
  disabled,
  href,
  onClick,
  children,
}: ButtonProps): JSX.Element {
  const shared = {
    class: ['button', primary && 'primary', !children && 'round'].filter(Boolean).join(' '),
    'aria-label': label,
    title: label,
    onClick,
    children: [icon && <Icon key="icon" name={icon} />, children],
  };
  return href ? (
    <a href={href} {...shared} />
  ) : (
    <button type="button" aria-pressed={pressed} disabled={disabled} {...shared} />
  );
}
