/** What the scripts say, in the page's language. The page brings the translations with it. */

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, string | Record<string, string>>} */
const messages = JSON.parse(document.getElementById("messages")?.textContent || "{}");
const pluralRules = new Intl.PluralRules(document.documentElement.lang || "en");

/** A number with commas between its thousands. */
export const grouped = new Intl.NumberFormat("en").format;

/** @type {(text: string, values: Values) => string} */
const withValues = (text, values) =>
  text.replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));

/** An English message, translated, with its {blanks} filled. @type {(message: string, values?: Values) => string} */
export function tr(message, values = {}) {
  const found = messages[message];
  return withValues(typeof found === "string" ? found : message, values);
}

/** The form that suits a number, which fills {n}. @type {(one: string, many: string, n: number, values?: Values) => string} */
export function plural(one, many, n, values = {}) {
  const forms = messages[one];
  const found = typeof forms === "object" ? forms[pluralRules.select(n)] : undefined;
  return withValues(found ?? (n === 1 ? one : many), { n: grouped(n), ...values });
}

/** A number with a noun of webapp/translations/nouns.py. @type {(number: number, noun: string) => string} */
export function count(number, noun) {
  const [one, many] = [`{n} ${noun}`, `{n} ${noun}s`];
  return plural(one, many, number);
}
