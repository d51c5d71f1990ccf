// The page in each language of the API.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { it } from "node:test";
import { FluentResource } from "@fluent/bundle";
import { PEOPLE } from "./driver.js";

/** Each message's variables, by its id. */
function messagesOf(language) {
  const { body } = new FluentResource(readFileSync(`web/locales/${language}.ftl`, "utf8"));
  const variables = (value) => new Set(JSON.stringify(value).match(/(?<="var","name":")\w+/g));
  return new Map(body.map(({ id, value }) => [id, variables(value)]));
}

export function languageTests(open) {
  it("has every message in every language of the API, with no variable that English lacks", () => {
    const english = messagesOf("en");
    for (const language of readdirSync("locales")) {
      const messages = messagesOf(language);
      assert.deepEqual([...messages.keys()], [...english.keys()], language);
      for (const [id, variables] of messages) {
        // Only a plural needs a count.
        const named = (all) => [...all].filter((name) => name !== "count").sort();
        assert.deepEqual(named(variables), named(english.get(id)), `${language} ${id}`);
      }
    }
  });

  it("has every message that the page names, and one for each code of the API", () => {
    const sources = ["web", "bindings/site"].flatMap((folder) =>
      readdirSync(folder, { recursive: true })
        .filter((file) => /^(?!vendor).*\.js$/.test(file))
        .map((file) => readFileSync(`${folder}/${file}`, "utf8")),
    );
    const named = sources.flatMap((source) => source.match(/(?<=\bt\(")[\w-]+/g) ?? []);
    const schema = readFileSync("openapi.yaml", "utf8");
    const codes = (name) =>
      schema.match(new RegExp(`\\n    ${name}:.*?enum:\\n((?: +- \\w+\\n)+)`, "s"))[1].match(/\w+/g);
    const prefixes = { ResultCode: "ending", LeftOutCode: "left-out", Grade: "verdict" };
    const coded = Object.entries(prefixes).flatMap(([name, prefix]) => codes(name).map((code) => `${prefix}-${code}`));
    const english = messagesOf("en");
    assert.deepEqual(
      [...named, ...coded].filter((id) => !english.has(id)),
      ["ending-unknown"],
    );
  });

  it("follows the browser's language, and then the user's choice, in the API's words too", async (t) => {
    const ui = await open(t, `game=jungle&${PEOPLE}`, { locale: "fr-CA" });
    await ui.click("c3", "c4");
    assert.deepEqual(
      [await ui.text("status"), await ui.text("notice")],
      ["À Rouge de jouer", "c4 est dans l’eau, et seul le rat sait nager."],
    );
    await ui.press("Réglages");
    await ui.page.getByLabel("Langue").selectOption("ja");
    await ui.press("閉じる");
    await ui.shows("board", "ネズミ");
    await ui.press("ルール");
    await ui.shows("learn", "巣穴");
    await ui.page.reload();
    await ui.shows("learn", "Jungle の遊び方");
    assert.equal(await ui.page.locator("html").getAttribute("lang"), "ja");
  });
}
