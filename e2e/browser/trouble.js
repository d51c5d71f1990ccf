// A service that is slow, busy, gone, or locked with a key.

import assert from "node:assert/strict";
import { it } from "node:test";
import { startService } from "../client/service.js";

const AGAINST_ENGINE = "game=gomoku&size=9&seats=human+1";

export function troubleTests(open) {
  it("drops the engine's reply to a move that was undone", async (t) => {
    const ui = await open(t, AGAINST_ENGINE);
    // The reply is held inside the page, already whole, where no abort can reach it.
    await ui.page.evaluate(() => {
      const realFetch = window.fetch;
      window.fetch = async (route, request) => {
        if (!request.body?.includes('"level"')) return realFetch(route, request);
        window.fetch = realFetch;
        const reply = await (await realFetch(route, { method: "POST", body: request.body })).json();
        await new Promise((resolve) => {
          window.release = resolve;
        });
        return Response.json(reply);
      };
    });
    await ui.click("e5");
    await ui.page.waitForFunction(() => Boolean(window.release));
    await ui.press("Undo");
    await ui.page.evaluate(() => window.release());
    assert.deepEqual(await ui.pieces(), {});
    assert.equal(await ui.tree(), "(1.e5)");
  });

  const overloaded = { status: 503, code: "overloaded", detail: "Every search slot is taken." };
  const refusals = {
    "a 503": (route) => route.fulfill({ status: 503, headers: { "Retry-After": "1" }, json: overloaded }),
    "an error event after a heartbeat": (route) =>
      route.fulfill({
        contentType: "text/event-stream",
        body: `:\n\nevent: error\ndata: ${JSON.stringify(overloaded)}\n\n`,
      }),
  };
  for (const [refusal, handle] of Object.entries(refusals)) {
    it(`tries again by itself after ${refusal}`, async (t) => {
      const ui = await open(t, AGAINST_ENGINE);
      await ui.page.route("**/best-move", handle, { times: 1 });
      await ui.click("e5");
      await ui.shows("busy", "The service is busy. Trying again…");
      await ui.moves(2);
      assert.equal(await ui.count("#busy, #failure"), 0);
    });
  }

  const failures = [
    [
      "a long wait",
      "The service is busy. Wait 60 s.",
      (route) => route.fulfill({ status: 503, headers: { "Retry-After": "60" }, json: overloaded }),
    ],
    ["a lost connection", "The service did not answer.", (route) => route.abort()],
  ];
  for (const [failure, message, handle] of failures) {
    it(`shows ${failure}, and goes on when asked`, async (t) => {
      const ui = await open(t, AGAINST_ENGINE);
      await ui.page.route("**/best-move", handle, { times: 1 });
      await ui.click("e5");
      await ui.shows("failure", message);
      await ui.press("Try again");
      assert.equal((await ui.moves(2))[0], "e5");
      assert.equal(await ui.page.getByRole("alert").isVisible(), false);
    });
  }

  it("reports a service that hangs", async (t) => {
    const ui = await open(t, AGAINST_ENGINE, { reducedMotion: "reduce" });
    await ui.idle();
    await ui.page.clock.install();
    await ui.page.route("**/validate-move", () => {}, { times: 1 });
    await ui.page.locator("[data-cell=e5]").click();
    await ui.page.clock.fastForward(9000);
    await ui.shows("failure", "The service did not answer.");
    await ui.press("Try again");
    assert.equal((await ui.moves(2))[0], "e5");
  });

  it("says that the engine could not move, and lets it try again", async (t) => {
    const ui = await open(t, AGAINST_ENGINE);
    await ui.page.route("**/best-move", (route) => route.abort(), { times: 1 });
    await ui.click("e5");
    await ui.press("Dismiss");
    assert.equal(await ui.text("status"), "White could not move");
    await ui.press("Let the engine move");
    await ui.moves(2);
  });

  it("leaves the earlier game whole when Back finds the service down", async (t) => {
    const ui = await open(t, "game=quixo&seats=human+human&moves=a1a5");
    await ui.press("Tak");
    await ui.page.reload();
    await ui.idle();
    await ui.page.route("**/state", (route) => route.abort());
    await ui.page.goBack();
    await ui.shows("failure", "did not answer");
    assert.match(ui.page.url(), /game=quixo.*a1a5/);
    await ui.page.unrouteAll();
    await ui.hurry("Try again");
    await ui.shows("rules", "Quixo");
    assert.deepEqual(await ui.moves(1), ["a1a5"]);
  });

  it("asks for a key, and keeps it out of the address and the curl command", async (t) => {
    const key = "open-sesame-0123456789";
    const locked = await startService("--threads", "1", "--api-key", key);
    const ui = await open(t, AGAINST_ENGINE, { url: locked.url }).finally(() => t.after(locked.stop));
    async function enter(text) {
      await ui.page.getByLabel("API key").fill(text);
      await ui.page.keyboard.press("Enter");
    }
    await ui.shows("failure", "This service needs an API key.");
    await enter("wrong");
    await ui.shows("failure", "not accepted");
    await enter(key);
    await ui.click("e5");
    await ui.moves(2);
    await ui.page.reload();
    await ui.moves(2);
    await ui.showRequests();
    assert.match(await ui.text("command"), /Bearer \$API_KEY/);
    const stored = await ui.page.evaluate(() => JSON.stringify(localStorage));
    assert.ok(!((await ui.page.content()) + ui.page.url() + stored).includes(key));
  });
}
