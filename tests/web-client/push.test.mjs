import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as promisesSettled } from "node:timers/promises";
import { noticeOf } from "../../web-client/src/app/notification.ts";
import { Push } from "../../web-client/src/features/game/push/push.ts";
import { Session } from "../../web-client/src/features/game/session.ts";
import { Subscription } from "../../web-client/src/features/game/subscription.ts";
import { english } from "./support/boards.mjs";
import { state, unheard, wire } from "./support/wire.mjs";

const pushKey = "-_8";

/** A visit in a browser that has never subscribed. */
async function visit(t, welcome = { pushKey }) {
  const server = wire(t);
  let made = 0;
  const browser = {
    permitted: true,
    manager: Promise.resolve({
      getSubscription: async () => browser.held,
      async subscribe(options) {
        if (!browser.permitted) throw new Error("denied");
        browser.held ??= {
          endpoint: `endpoint ${++made}`,
          options,
          toJSON: () => ({ keys: { p256dh: "p", auth: "a" } }),
          unsubscribe: async () => delete browser.held,
        };
        return browser.held;
      },
    }),
    obstacle: () => (browser.permitted ? undefined : "blocked"),
    isPermitted: () => browser.permitted,
    readChoice: () => browser.choice,
    writeChoice: (choice) => Object.assign(browser, { choice }),
  };
  const push = new Push(server.channel, browser);
  await server.welcome(welcome);
  return {
    server,
    browser,
    push,
    endpoints: (type) => server.sent(type).map(({ endpoint }) => endpoint),
    async turnOn(answer = { type: "subscribed" }) {
      const outcome = push.turnOn();
      await promisesSettled();
      await server.answer("subscribe", answer);
      return outcome;
    },
    comeBack(again = welcome) {
      server.drop();
      return server.reconnect(again);
    },
  };
}

test("a visit subscribes nobody who has not asked, and renews anybody who has", async (t) => {
  const { push, browser, endpoints, turnOn, comeBack } = await visit(t);
  assert.deepEqual([push.offered.value, endpoints("subscribe")], [true, []]);
  await turnOn();
  assert.deepEqual([...browser.held.options.applicationServerKey], [251, 255]);
  await comeBack();
  assert.deepEqual(endpoints("subscribe"), ["endpoint 1", "endpoint 1"]);
  assert.deepEqual([push.on.value, push.offered.value], [true, false]);
});

test("a subscription follows the server to a new key", async (t) => {
  const { endpoints, turnOn, comeBack } = await visit(t);
  await turnOn();
  await comeBack({ pushKey: "AAAA" });
  assert.deepEqual(endpoints("unsubscribe"), ["endpoint 1"]);
  assert.deepEqual(endpoints("subscribe"), ["endpoint 1", "endpoint 2"]);
});

test("a subscription that the browser dropped is made again", async (t) => {
  const { browser, endpoints, turnOn, comeBack } = await visit(t);
  await turnOn();
  delete browser.held;
  await comeBack();
  assert.deepEqual(endpoints("subscribe"), ["endpoint 1", "endpoint 2"]);
});

test("switched off, it stays off and is not offered again", async (t) => {
  const { push, browser, endpoints, turnOn, comeBack } = await visit(t);
  await turnOn();
  push.turnOff();
  await promisesSettled();
  await comeBack();
  assert.deepEqual([browser.held, push.on.value, push.offered.value], [undefined, false, false]);
  assert.deepEqual([endpoints("subscribe").length, endpoints("unsubscribe").length], [1, 1]);
});

test("a forgotten player's subscription does not pass to the next one", async (t) => {
  const { server, browser, endpoints, turnOn } = await visit(t);
  await turnOn();
  await server.push({ type: "forgotten" });
  await server.welcome({ pushKey });
  assert.deepEqual([browser.held, endpoints("subscribe").length], [undefined, 1]);
});

test("a refusal, by the server or by the player, leaves it off and says why", async (t) => {
  const { push, browser, turnOn } = await visit(t);
  assert.equal((await turnOn({ type: "error", code: "not-allowed" })).code, "not-allowed");
  assert.deepEqual([browser.held, push.on.value], [undefined, false]);
  browser.permitted = false;
  assert.equal(await push.turnOn(), "failed");
  assert.deepEqual([push.obstacle.value, push.offered.value], ["blocked", false]);
});

test("a server without a key is named as the obstacle", async (t) => {
  const { push } = await visit(t, {});
  assert.deepEqual([push.obstacle.value, push.offered.value], ["server", false]);
});

test("the server is told when a game is out of view, and again after a reconnection", async (t) => {
  const server = wire(t);
  await server.welcome();
  const inView = {
    peek: () => inView.value ?? true,
    subscribe: (changed) => Object.assign(inView, { changed }),
    set: (value) => Object.assign(inView, { value }).changed(),
  };
  const begin = (first) => new Session(server.channel, english, first, unheard);
  new Subscription(server.channel, "g1", begin, inView);
  const looks = () => server.sent("look").map((look) => look.inView);
  await server.answer("open", state());
  assert.deepEqual(looks(), []);
  inView.set(false);
  server.drop();
  await server.reconnect();
  await server.answer("open", state());
  inView.set(true);
  assert.deepEqual(looks(), [false, false, true]);
});

test("a notification is worded from its kind and name, and there is one for any push", () => {
  const title = (push) => noticeOf(JSON.stringify({ game: "g1", ...push }), "Club").title;
  assert.equal(title({ kind: "turn", name: "Ann" }), "Your turn against \u2068Ann\u2069");
  assert.equal(title({ kind: "joined" }), "Your friend is ready to play");
  assert.equal(title({ kind: "ended" }), "Your game has ended");
  assert.equal(title({ kind: "constructor" }), "News of your game");
  for (const text of ["", "null", "{", '{"game": "../elsewhere"}']) {
    const { title, address } = noticeOf(text, "Club");
    assert.deepEqual([title, address], ["News of your game", ""]);
  }
});

test("a notification says which site it is from", () => {
  for (const kind of ["turn", "waiting"]) {
    assert.match(noticeOf(JSON.stringify({ kind }), "{Zoë's} club").body, /^\{Zoë's\} club · Tap/);
  }
});
