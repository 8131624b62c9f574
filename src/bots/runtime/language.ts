// The page writes its language ahead of the worker's code, since constants need it as their modules load.
import { speak } from '../../core/words.ts';

speak(Reflect.get(globalThis, 'pageLanguage'));
