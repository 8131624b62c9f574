function parse(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag.trim().replaceAll('_', '-'))];
  } catch {
    return [];
  }
}

/** The first of the `wanted` that is on offer, even if for another country: `pt-PT` gets `pt-BR`. */
export function bestLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  const offers = offered.flatMap(parse);
  return wanted
    .flatMap(parse)
    .map(
      ({ baseName, language }) =>
        offers.find((offer) => offer.baseName === baseName) ??
        offers.find((offer) => offer.language === language),
    )
    .find(Boolean)?.baseName;
}

/** The user's own country's way with numbers and dates, where they have named one for this language. */
export function localeFor(tag: string, wanted: readonly string[]): string {
  const [{ language }] = parse(tag);
  const own = wanted.flatMap(parse).find((locale) => locale.language === language && locale.region);
  return own?.baseName ?? tag;
}
