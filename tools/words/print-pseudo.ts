// Prints the pseudo-language as a page downloads a real one.
import { collect } from './catalogue.ts';
import { messagesOf } from './po.ts';
import { pseudoOf } from './pseudo.ts';

const entries = collect().messages.map((message) => ({ ...message, translation: pseudoOf(message.english) }));
console.log(JSON.stringify(messagesOf(entries)));
