import type { Word } from './words.ts';

/*
 * Whole words and phrases, with `_` for a space, since "computador" and "cálculo" hold rude words. Left out is whatever has
 * an ordinary sense in either language: "teta" is θ, "Cu" copper, "Concha" and "Pinto" names, and Laika was a "perra".
 */
const PORTUGUESE = `arrombad[ao]s? babacas? baitolas? bichas? bichonas? boiolas? bostas? bocetas? bucet[a-z]+ cacetes? [ck]aralh[a-z]+
  (no|seu|teu|meu)_cu cuz(ao|oes|ona|inho) escrot[ao]s? estupr[a-z]+ fdp f[ou]d(a|as|ase|asse|am|ao|e|em|er|eu|endo|id[ao]s?)
  krl merd(as?|inhas?) otari[ao]s? pirocas? porras? pqp punhet[a-z]+ sapat(ao|onas?) siriricas? travecos? vadias? vai_se_matar
  viad([ao]s?|inhos?|agem) vsf vtnc (xerec|xoxot)as?`;
const SPANISH = `(bol|pelot)ud[ao]s? cabron(a|as|es|az[ao])? carajos? ching(a|as|an|ar|ate|ad[ao]s?|aderas?|ue|uen) cojon(es)?
  concha_(de_)?(tu|su)_madre conch[ae]t?umadre coños? ctm cul(os?|er[ao]s?|iad?[ao]s?) foll(ar|arte|ame|ando|ad[ao]s?)
  gilipoll[a-z]+ hdp hij[ao]s?_de_perra (hij[aou]d?e?|jue)put[a-z]+ jod(a|an|as|e|er|ete|anse|id[ao]s?) malparid[ao]s? mamah?uevos? mamon(es)?
  maric(as|on[a-z]*|os?) (eres|un)_marica matate (come)?mierd[a-z]+ ojetes? pajer[ao]s? pendej[a-z]+ penes? pollas? subnormal(es)? sudacas? suicidate
  tetas vergas? zorras?`;
/** Motion that slows down is "retardado" in a textbook. */
const BOTH = `idiotas? imbeci(l|s|les) mongol(oides?|ic[ao]s?) put([ao]s?|inhas?|it[ao]s?|aria|eir[ao]s?|on[ae]?s?) sexo
  (?<!(movimi?entos?(_es?)?|mente|tempo|tiempo|potencial|efeito|efecto|acelerado_[a-z]+)_)retardad[ao]s?`;

const RUDE = new RegExp(`(?<=_)(${[PORTUGUESE, SPANISH, BOTH].join(' ').split(/\s+/).join('|')})(?=_)`);

/** "puuuta" and "porrrra" as they are listed. */
const unstretched = ({ plain }: Word): string => plain.replace(/([aeiou])\1+|(.)(?=\2\2)/g, '$1');

/** The first rude word or phrase of Portuguese or Spanish, as it was typed. */
export function rudeIberianIn(words: Word[]): string | undefined {
  const found = RUDE.exec(`_${words.map(unstretched).join('_')}_`);
  if (!found) return undefined;
  const first = found.input.slice(1, found.index).split('_').length - 1;
  return words
    .slice(first, first + found[0].split('_').length)
    .map(({ typed }) => typed)
    .join(' ');
}
