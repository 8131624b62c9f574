const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MARKED = 'áƀçďéƒğĥíĵķĺɱñóþɋŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŤÚṼŴẊÝŽ';
const GROWTH = 0.4;

/** A value, a tag, the start of a plural or of one of its forms, or else a word. */
const PART =
  /(?<=(?:plural,|selectordinal,|}) )(?:=\d+|zero|one|two|few|many|other) {|{[\w-]+}|{\w+, (?:number|plural|selectordinal)|<\/?\w+>|([a-zA-Z]+)/g;

/** The same message, 40% longer and with no plain letter, so that any left on a screen was left out. */
export function pseudoOf(english: string): string {
  let owed = 0.5;
  return english.replace(PART, (part, word: string | undefined) => {
    if (!word) return part;
    // A word pays for the space after it too, except in a message of one word.
    owed += (word.length + (word === english ? 0 : 1)) * GROWTH;
    const extra = Math.floor(owed);
    owed -= extra;
    const longer = word + word.toLowerCase().repeat(2).slice(0, extra);
    return longer.replace(/./g, (letter) => MARKED[PLAIN.indexOf(letter)]);
  });
}
