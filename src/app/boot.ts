import { loadLanguage } from '../platform/language.ts';

// Modules translate their words as they load, so the language comes first.
void loadLanguage().then(() => import('./main.tsx'));
