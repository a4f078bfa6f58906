import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.mjs";
import { startProxy } from "./support/proxy.mjs";
import { phone, useStage } from "./support/stage.mjs";

const stage = useStage();

const codeOf = async ({ page }) =>
  (await page.locator(".prompt p", { hasText: "code" }).innerText()).match(/\d{4}/)[0];

/** A game whose guest joined inside a chat app, and has since closed it. */
async function withLostSeat() {
  const [host, inChatApp] = await stage.friends();
  await inChatApp.page.goto("about:blank");
  await host.sees("away");
  return { host, inChatApp, url: host.page.url() };
}

async function finishedGame() {
  const [host, guest] = await stage.friends();
  await host.play("11-15");
  await guest.play("24-20");
  await host.confirm("Resign");
  return [host, guest];
}

test("a lost seat is asked for, allowed, and reclaimed by its first holder", async () => {
  const { host, inChatApp, url } = await withLostSeat();
  const inBrowser = await stage.player(url);
  await inBrowser.press("I’m White");
  assert.equal(await codeOf(host), await codeOf(inBrowser));
  await host.press("Allow");
  await host.sees("White’s seat has changed hands.");
  await host.play("11-15");
  await inBrowser.play("24-20");

  await inChatApp.page.goto(url);
  await inChatApp.press("Take it back");
  await inBrowser.sees("You are watching this game.");
  await host.play("8-11");
  await inChatApp.reads("Your turn");
});

test("a friend whose chat app is still connected is told what to do, and a host elsewhere is called", async () => {
  const [host, inChatApp] = await stage.friends();
  const inBrowser = await stage.player(host.page.url());
  await host.follow("How to play");
  await inBrowser.press("I’m White");
  await inBrowser.sees("close it there and come back");
  await assertAccessible(inBrowser.page);
  await inChatApp.page.close();
  await inBrowser.press("Ask");
  await host.sees("Someone wants your friend’s seat.");
  await host.follow("Back to game");
  await host.press("Allow");
  await inBrowser.sees("The seat is yours.");
});

test("a request ends with its connection, and one tap makes it again with the same code", async (t) => {
  const { host, url } = await withLostSeat();
  const proxy = await startProxy(stage.server.port, "/");
  t.after(proxy.close);
  const asker = await stage.player(url.replace(stage.server.port, proxy.port));
  await asker.press("I’m White");
  const code = await codeOf(host);
  proxy.cut();
  await host.button("Allow").waitFor({ state: "detached" });
  proxy.mend();
  await asker.sees("Your request ended when the connection dropped.");
  await asker.press("Ask");
  assert.equal(await codeOf(host), code);
  await host.press("Refuse");
  await asker.sees("You were not given the seat.");
  await asker.button("I’m White").waitFor();
});

test("a stranger's old request does not come back in place of the friend's", async () => {
  const { host, inChatApp, url } = await withLostSeat();
  const stranger = await stage.player(url);
  await stranger.press("I’m White");
  await codeOf(host);
  await inChatApp.page.goto(url);
  await stranger.sees("White has the game open elsewhere");
  await inChatApp.page.close();
  const inBrowser = await stage.player(url);
  await host.sees("away");
  await inBrowser.press("I’m White");
  assert.equal(await codeOf(host), await codeOf(inBrowser));
  await host.press("Allow");
  await inBrowser.sees("The seat is yours.");
});

test("a friend who is second to ask is told what to do, and a request ends on Cancel or on leaving", async () => {
  const { host, url } = await withLostSeat();
  const [stranger, friend] = [await stage.player(url), await stage.player(url)];
  await stranger.press("I’m White");
  await codeOf(host);
  await friend.press("I’m White");
  await friend.sees("Tell your friend to refuse them");
  await stranger.follow("Crownhead, home");
  await friend.press("Ask");
  assert.equal(await codeOf(friend), await codeOf(host));

  await friend.press("Cancel");
  await host.button("Allow").waitFor({ state: "detached" });
  await host.play("11-15");
  await friend.sees("11-15");
  await friend.button("I’m White").waitFor();
  assert.equal(await friend.page.getByText("Your request ended").count(), 0);
});

test("with large text on a small phone, a question comes into view", async () => {
  const small = { ...phone, viewport: { width: 320, height: 568 } };
  const [host, guest] = await stage.friends({}, small);
  const { page } = host;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const showsWhole = async (answer) => {
    await page.waitForFunction(
      ([bar, button]) =>
        bar.getBoundingClientRect().top >= 0 &&
        button.getBoundingClientRect().bottom <= innerHeight,
      [await page.locator(".prompt").elementHandle(), await host.button(answer).elementHandle()],
    );
    assert.ok(await page.evaluate(() => scrollY > 0));
    await host.press(answer);
    await host.button(answer).waitFor({ state: "detached" });
    await page.evaluate(() => scrollTo(0, 0));
  };
  await guest.press("Draw");
  await showsWhole("Decline");

  const url = page.url();
  await guest.page.goto("about:blank");
  await host.follow("Crownhead, home");
  const asker = await stage.player(url);
  await asker.press("I’m White");
  await host.sees("Someone wants your friend’s seat.");
  await page.goBack();
  await showsWhole("Allow");

  await host.play("11-15");
  await asker.play("24-20");
  await asker.confirm("Resign");
  await asker.press("Rematch");
  await showsWhole("Decline");
});

test("both browsers keep the result of a game that was handed over", async () => {
  const { host, inChatApp, url } = await withLostSeat();
  const inBrowser = await stage.player(url);
  await inBrowser.press("I’m White");
  await host.press("Allow");
  await host.play("11-15");
  await inBrowser.play("24-20");
  await host.confirm("Resign");
  await inBrowser.reads("You win!");
  await inChatApp.page.goto(url);
  await inChatApp.reads("You win!");
  assert.equal(await inChatApp.button("Take it back").count(), 0);
  for (const player of [inChatApp, inBrowser]) {
    await player.follow("Crownhead, home");
    await player.page.locator(".my-games", { hasText: "You win!" }).waitFor();
  }
});

test("an offer can be withdrawn, and is not then said to be declined", async () => {
  const [host, guest] = await stage.friends();
  await host.press("Draw");
  await guest.sees("Friend offers a draw.");
  await host.press("Withdraw");
  await guest.sees("The offer was withdrawn.");
  await host.button("Withdraw").waitFor({ state: "detached" });
  assert.equal(await host.page.getByText("declined").count(), 0);
});

test("moving on, by New game or by a search, withdraws the offer of a rematch", async () => {
  const [host, guest] = await finishedGame();
  await host.press("Rematch");
  await guest.sees("Friend offers a rematch.");
  await host.sees("You offered a rematch.");
  await host.press("New game");
  await guest.press("Rematch");
  await guest.sees("You offered a rematch.");
  await host.follow("Friend wins");
  await host.sees("Friend offers a rematch.");
  await guest.follow("Crownhead, home");
  await guest.choose("quick");
  await host.button("Rematch").waitFor();
});

test("until both have moved a game can be called off, with no result", async () => {
  const [host, guest] = await stage.friends({ clock: { seconds: 600, increment: 0 } });
  await guest.page.close();
  await host.play("11-15");
  await host.reads("Friend’s turn");
  await host.confirm("Call off");
  await host.reads("Game cancelled");
  await host.sees("it does not count");
});

test("Cancel the game is no resignation, though the friend has just joined", async () => {
  const host = await stage.inGame({ mode: "friend" });
  const guest = await stage.player(host.page.url());
  let deliver;
  await host.page.routeWebSocket(/ws$/, (route) => {
    const server = route.connectToServer();
    route.onMessage((text) => {
      if (["hello", "open", "ping"].includes(JSON.parse(text).type)) server.send(text);
      else deliver = () => server.send(text);
    });
  });
  await host.page.reload();
  await host.press("Cancel the game");
  await guest.press("Join");
  await guest.reads("Friend’s turn");
  deliver();
  await guest.reads("Game cancelled");
});
