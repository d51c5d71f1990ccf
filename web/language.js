// The page's words, from the Fluent files in `locales`.

import { changeSetting, setting } from "./storage.js";
import { FluentBundle, FluentResource } from "./vendor/fluent/index.js";

/** Each by its own name. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", eo: "Esperanto", es: "Español", fr: "Français", ja: "日本語", zh: "中文" };

const wishes = [setting("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];

/** @type {string} */
export let language = wishes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
let bundle = await load(language);

/** @param {string} code */
async function load(code) {
  const response = await fetch(`web/locales/${code}.ftl`);
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}.`);
  const loaded = new FluentBundle(code, { useIsolating: false });
  loaded.addResource(new FluentResource(await response.text()));
  document.documentElement.lang = code;
  return loaded;
}

/** @param {string} code */
export async function changeLanguage(code) {
  bundle = await load(code);
  language = code;
  changeSetting("language", code);
  dispatchEvent(new Event("languagechange"));
}

/** @param {string} id */
export const hasMessage = (id) => bundle.hasMessage(id);

/** A message in the page's language. @param {string} id @param {Record<string, string | number>} [values] */
export function t(id, values) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`${language}.ftl has no message ${id}.`);
  return bundle.formatPattern(pattern, values);
}
