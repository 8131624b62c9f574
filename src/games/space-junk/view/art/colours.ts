export const COLOURS = {
  ship: '#5ee6ff',
  exhaust: '#ffa24d',
  danger: '#ff5470',
  gem: '#d98bff',
  health: '#5dffa8',
  charge: '#fff06a',
  junk: '#b9c8e6',
  spawner: '#c2f24a',
  sun: '#ffb84a',
  planet: '#8fb4ff',
  ink: '#0b1230',
  white: '#ffffff',
} as const;
