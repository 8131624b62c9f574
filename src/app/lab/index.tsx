import { NotFound, type ScreenLoader } from '../screen.ts';

export const loadScreen: ScreenLoader = () => {
  throw new NotFound('There is nothing at this address.');
};

export async function sceneScreen(_level: object): Promise<never> {
  throw new NotFound('There is nothing at this address.');
}
