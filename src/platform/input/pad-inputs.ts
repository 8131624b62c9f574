/** Which of a gamepad's own inputs, such as `button 3` or `axis 5 +`, is each standard button. */
export type PadLayout = Partial<Record<string, string>>;

const HALF_WAY = 0.5;
/** A hat is a D-pad sent as one axis: eight steps clockwise from −1 to 1, and a value above 1 at rest. */
const HAT_STEPS = ['up', 'up right', 'right', 'down right', 'down', 'down left', 'left', 'up left'];
const HAT_AT_REST = 1.1;

const knownHats = new Set<string>();

/** The inputs that are down, by the gamepad's own numbering. */
export function inputsDown({ id, buttons, axes }: Pick<Gamepad, 'id' | 'buttons' | 'axes'>): string[] {
  const ofAxis = (value: number, axis: number): string[] => {
    if (value > HAT_AT_REST) knownHats.add(`${id} ${axis}`);
    if (!knownHats.has(`${id} ${axis}`))
      return Math.abs(value) > HALF_WAY ? [`axis ${axis} ${value > 0 ? '+' : '-'}`] : [];
    const step = HAT_STEPS[Math.round(((value + 1) / 2) * (HAT_STEPS.length - 1))];
    return step?.split(' ').map((direction) => `hat ${axis} ${direction}`) ?? [];
  };
  return [...buttons.flatMap(({ pressed }, i) => (pressed ? [`button ${i}`] : [])), ...axes.flatMap(ofAxis)];
}

/**
 * Give it the inputs that are down on each frame, and it returns one that was pressed and let go.
 * Waiting for the release tells a press from a trigger, which rests at one end of its axis.
 */
export function tapFinder(): (down: readonly string[]) => string | undefined {
  let before: readonly string[] | undefined;
  let pressed: string[] = [];
  return (down) => {
    const tapped = pressed.find((input) => !down.includes(input));
    const fresh = down.filter((input) => before && !before.includes(input));
    pressed = tapped ? [] : [...pressed, ...fresh];
    before = down;
    return tapped;
  };
}
