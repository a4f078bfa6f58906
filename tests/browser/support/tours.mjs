/**
 * Every screen and prompt, for the layout sweep, axe, the pseudo-language and translators.
 *
 * A tour runs in any language, so it takes its text from `w`, which has each catalogue by name.
 * `show(name, player, cue)` waits for the cue, a text or a locator, and then examines the screen.
 */
import { Client } from "../../support/client.mjs";
import { stubPush } from "./notifications.mjs";
import { desktop } from "./stage.mjs";
import { tournament } from "./tournament-tour.mjs";

const at = (stage, address) => stage.player(`${stage.server.url}/${address}`, desktop);
const find = (player, selector) => player.page.locator(selector).first();
const field = (player, label) => player.page.getByLabel(label, { exact: true });

/** Each dialog is its name, the label or locator of what opens it, and its cue. */
async function eachDialog({ w, show }, player, dialogs) {
  for (const [name, opener, cue] of dialogs) {
    await player.activate(typeof opener === "string" ? player.button(opener) : opener);
    await show(name, player, cue);
    await player.press(w.frame.close);
  }
}

async function join({ stage, w }, host) {
  const guest = await stage.player(host.page.url(), desktop);
  await guest.press(w.invitation.join);
  await host.reads(w.game.yourTurn);
  return guest;
}

export const tours = {
  async home(tour) {
    const { stage, w, show } = tour;
    const player = await at(stage, "");
    const [clock, rules] = [".way > button.chip", ".rules > .row"].map((it) => find(player, it));
    await show("first visit", player, w.home.ways.quick.detail);
    await eachDialog(tour, player, [
      ["clock", clock, w.clock.customClock],
      ["settings", w.header.settings, w.settings.numbers],
      ["variants", rules, w.home.variantTitle],
    ]);
    await player.press(w.header.settings);
    await eachDialog(tour, player, [["transfer", w.devices.transfer, w.devices.transferWarning]]);
    await player.press(w.header.settings);
    await eachDialog(tour, player, [["forget me", w.devices.forget, w.devices.forgetText]]);
    await player.activate(rules);
    const international = player.page.getByText(w.terms.variant.international, { exact: true });
    await player.activate(player.page.locator(".variants button", { has: international }));
    await field(player, w.home.level).selectOption("medium");
    await player.activate(clock);
    await player.press(w.home.evenClock({ minutes: 30, increment: 20 }));
    await show("choices made", player, find(player, ".rules .back"));
    await player.page.goto(`${stage.server.url}/#my-games=unknown`);
    await show("bringing games here", player, w.devices.redeemText);
    await player.press(w.devices.redeem);
    await show("a notice", player, w.devices.redeemSpent);
  },

  async search({ stage, w, show }) {
    const player = await at(stage, "");
    const [person, bot] = [await Client.hello(stage.server), await Client.connect(stage.server)];
    await bot.must({ type: "hello", protocol: 1, bot: true });
    for (const other of [person, bot]) await other.must({ type: "queue", variant: "flying-kings" });
    await show("someone waits", player, find(player, ".someone"));
    await player.choose("quick");
    await show("alone", player, w.search.playMeanwhile);
    await Promise.all([person.close(), bot.close()]);
    await (await at(stage, "")).choose("quick");
    await show("paired", player, find(player, ".clock"));
  },

  async "timed-game"(tour) {
    const { stage, w, show } = tour;
    const clock = { seconds: [3600, 7200], increment: 20 };
    const host = await stage.inGame({ mode: "friend", variant: "international", clock }, desktop);
    await host.press(w.share.showCode);
    await show("own invitation", host, find(host, ".qr svg"));
    await eachDialog(tour, host, [
      ["other seat", w.invitation.takeOtherSeat, w.invitation.otherSeatText],
    ]);
    const guest = await stage.player(host.page.url(), desktop);
    await show("invited", guest, w.invitation.invited);
    await guest.press(w.invitation.join);
    await show("first move", host, w.game.firstHint);
    await eachDialog(tour, host, [["call off", w.game.callOff, w.game.callOffText]]);
    await host.play("32-28");
    await guest.play("19-23");
    await guest.press(w.game.takeback);
    await field(host, w.game.typeMove).fill("31-26");
    await host.press(w.game.playTyped);
    await show("asked for a takeback", host, w.game.offers.takeback({ player: "friend" }));
    await show("asking for a takeback", guest, w.prompts.youOffered.takeback);
    await guest.press(w.prompts.withdraw);
    await guest.activate(guest.page.locator(".brand"));
    await show("way back", guest, find(guest, ".way-back"));
    await guest.choose("same-screen");
    await show("leaving", guest, w.start.leaveText);
    await guest.press(w.start.leave);
    await host.play("28x19");
    await show("claim", host, find(host, ".prompt.asking"));
    await eachDialog(tour, host, [
      ["phrases", w.game.say, w.game.phrases.hello],
      ["resigning", w.game.resign, w.game.resignTitle],
    ]);
    await host.confirm(w.game.resign, w.game.confirmResign);
    await show("resigned", host, w.game.losses.resigned({ player: "you" }));
    await host.press(w.prompts.rematch);
    await show("offering a rematch", host, w.prompts.youOffered.rematch);
  },

  async "names-and-slow-game"({ stage, w, show }) {
    const host = await stage.visitor(desktop);
    await stubPush(host, `${stage.server.url}/unused`);
    await host.page.goto(stage.server.url);
    await host.create({ mode: "friend", clock: { seconds: 3600, increment: 20 } });
    await field(host, w.naming.label).fill("W".repeat(24));
    await host.press(w.naming.save);
    await host.sees("WWW");
    await show("offer of notifications", host, w.notifications.whenTheyJoin);
    const guest = await stage.player(host.page.url(), desktop);
    await field(guest, w.naming.label).fill("👨‍👩‍👧".repeat(25));
    await guest.press(w.naming.save);
    await show("name refused", guest, w.naming.refused);
    await field(guest, w.naming.label).fill("سلمى 👨‍👩‍👧 山田さくら".repeat(2));
    await guest.press(w.invitation.join);
    await host.play("11-15");
    await guest.play("24-20");
    await host.press(w.game.draw);
    await show("offered a draw", guest, guest.button(w.prompts.accept));
    await host.create({ mode: "friend" });
    await guest.page.goto(host.page.url());
    await guest.press(w.invitation.join);
    await host.press(w.game.draw);
    await guest.press(w.prompts.accept);
    await guest.press(w.prompts.rematch);
    await host.press(w.prompts.accept);
    await guest.play("11-15");
    await host.play("24-20");
    const rematch = guest.page.url();
    await guest.page.goto(stage.server.url);
    await show("awaited", guest, w.home.waitingForYou);
    await show("notifications", host, w.prompts.offerPush);
    await host.press(w.prompts.declinePush);
    await show("nudge", host, w.prompts.nudge);
    await host.press(w.game.say);
    await host.press(w.game.phrases["good-game"]);
    await host.confirm(w.game.resign, w.game.confirmResign);
    await guest.page.goto(rematch);
    await show("missed phrase", guest, w.game.phrases["good-game"]);
    await host.press(w.prompts.rematch);
    await show("missed phrase and an offer", guest, guest.button(w.prompts.accept));
  },

  async "watching-and-seats"(tour) {
    const { stage, w, show } = tour;
    const host = await stage.inGame({ mode: "friend" }, desktop);
    const guest = await join(tour, host);
    const watcher = await stage.player(host.page.url(), desktop);
    const side = "white";
    await show("watching", watcher, w.game.onlyWatching);
    await watcher.press(w.prompts.askFor({ side }));
    await show("seat in use", watcher, w.prompts.seatInUse({ side }));
    await guest.page.close();
    await show("seat free", watcher, w.prompts.seatFree({ side }));
    await watcher.press(w.prompts.askForSeat);
    await show("asked for a seat", host, host.button(w.prompts.allow));
    await show("asking for a seat", watcher, watcher.button(w.prompts.cancel));
    await host.activate(host.page.locator(".brand"));
    await show("my games", host, find(host, ".my-games"));
    await host.choose("quick");
    await host.follow(w.frame.howToPlay);
    // That led to the rules of the language's own game.
    await host.follow(w.guides.all);
    await host.activate(host.page.locator('main a[href$="guides/how-to-play"]'));
    await show("searching from a guide", host, w["guide-how-to-play"].huffing.heading);
    await host.press(w["guide-computer"].playEasy);
    await show("other game", host, w.game.otherGame);
  },

  async "computer-and-review"(tour) {
    const { stage, w, show } = tour;
    const player = await stage.inGame({ mode: "computer", level: "medium" }, desktop);
    await player.press(w.game.hint);
    await show("hint", player, find(player, ".marks"));
    await eachDialog(tour, player, [["sharing", w.game.shareGame, w.share.copy]]);

    await player.create({ mode: "same-screen", fen: "B:W22,29,30,31:B1,2,3,14" });
    await eachDialog(tour, player, [["draw on one screen", w.game.draw, w.game.drawText]]);
    await player.press(w.header.settings);
    await field(player, w.settings.warnings).check();
    await player.press(w.frame.close);
    await player.press(w.game.hint);
    await find(player, ".marks").waitFor();
    await player.play("14-18");
    await show("warning", player, w.hints.giftText({ count: 1 }));
    await player.press(w.hints.playAnyway);
    await player.play("22x15");
    await player.reads(w.game.turnOf({ player: "player1" }));
    await player.confirm(w.game.resign, w.game.confirmResign);
    await show("result", player, w.game.wins({ player: "player2" }));
    await player.press(w.prompts.review);
    await show("review", player, w.review.tryAgain);
    await eachDialog(tour, player, [
      ["playing on", w.study.playOn, w.study.playOnTitle],
      ["sharing a review", w.share.share, w.study.links.review],
    ]);
  },

  async "unusual-rules"({ stage, w, show }) {
    const settings = { mode: "friend", variant: "giveaway", opening: "drawn" };
    const host = await stage.inGame(settings, desktop);
    const guest = await stage.player(host.page.url(), desktop);
    await show("invited to Giveaway", guest, w.variants.sentences.giveaway);
    await guest.press(w.invitation.join);
    await show("drawn opening", guest, find(guest, ".moves li"));
    await host.create({ mode: "computer", fen: "B:W15,30:B1,10" });
    for (let tries = 0; tries < 3; tries++) await host.tap("1");
    await show("Casual exists", host, w.prompts.casualTip);
  },

  async ladder({ stage, w, show }) {
    const player = await at(stage, "");
    for (let losses = 0; losses < 3; losses++) {
      await player.create({ mode: "computer", level: "11" });
      await player.play("11-15");
      await player.reads(w.game.yourTurn);
      await player.confirm(w.game.resign, w.game.confirmResign);
      await player.reads(w.game.wins({ player: "computer" }));
    }
    await show("a step down", player, find(player, ".prompt.asking"));
  },

  async analysis(tour) {
    const { stage, w, show } = tour;
    const player = await at(stage, "analysis?variant=international&moves=32-28,19-23&ply=1");
    await show("Expert’s lines", player, player.page.locator(".findings button").nth(2));
    await eachDialog(tour, player, [
      ["comment", w.study.comment, w.study.save],
      ["deleting", w.study.remove, w.study.removeTitle],
    ]);
    await player.page.goto(`${stage.server.url}/analysis?moves=22-10`);
    await show("bad link", player, w.study.startAfresh);
    await player.create({ mode: "friend" });
    await player.page.goto(player.page.url().replace("/g/", "/review?game="));
    await show("review too soon", player, w.refusals.causes["review-before-end"]);
  },

  async "setup-and-pdn"(tour) {
    const { stage, w, show } = tour;
    const player = await at(stage, "setup?variant=international");
    await show("set-up", player, w.setup.ready({ side: "white" }));
    await field(player, w.setup.fen).fill("W:W31,31:B1");
    await show("FEN refused", player, w.refusals.causes["fen-square-twice"]({ square: "31" }));

    await player.page.goto(`${stage.server.url}/pdn`);
    await player.press(w.pdn.paste);
    const game = `[Event "The winter championship"] [Black "Margaret Thompson"]
    [White "William Robertson"] 1. 11-15 {The most popular first move}
    (9-13? 22-18 (24-20 5-9 (6-9 22-18 (23-18 {Deep})))) 23-19 1/2-1/2\n\n`;
    await field(player, w.pdn.text).fill(`[GameType "21"] 1. 22-10 *\n\n${game.repeat(20)}`);
    await player.press(w.pdn.read);
    await show("file", player, w.pdn.countWithFaults({ games: 21, unreadable: 1 }));
    await player.follow("Margaret");
    await player.press(w.game.stepForward);
    await show("game of a file", player, find(player, ".lines [aria-current=true]"));
    await eachDialog(tour, player, [["tags", w.pdn.tags, w.pdn.tagsTitle]]);
  },

  async puzzles({ stage, w, show }) {
    const player = await at(stage, "puzzles?variant=international");
    await find(player, ".movable").waitFor();
    await show("puzzle", player, w.puzzles.next);
    await player.page.goto(`${stage.server.url}/puzzles?variant=english&id=none`);
    await show("puzzle gone", player, w.puzzles.gone);
  },

  tournament,

  async guides({ stage, w, show }) {
    const reader = await at(stage, "guides");
    await show("index", reader, w.guides.shelves.tactics);
    for (const [name, address, cue] of [
      ["variant", "guides/international", w["guide-variants"].covers.international.play],
      ["levels", "guides/computer", w.guides.next],
      ["about", "about", w.about.deletion],
      ["no such game", "g/aaaaaaaaaaaaaa", w.frame.missingGameText],
      ["no such page", "no/such/page", w.frame.missingPageText],
    ]) {
      await reader.page.goto(`${stage.server.url}/${address}`);
      await reader.sees(cue);
      await reader.page.waitForFunction(() => !document.querySelector(".trial:empty"));
      await show(name, reader, cue);
    }
  },
};

/** The guides share one layout, so the everyday tours show only a few. */
export const slowTours = {
  async "every-guide"({ stage, show }) {
    const reader = await at(stage, "guides");
    const links = reader.page.locator('main a[href*="/guides/"]');
    await links.first().waitFor();
    for (const address of new Set(await links.evaluateAll((all) => all.map(({ href }) => href)))) {
      await reader.page.goto(address);
      await find(reader, ".guide .up").waitFor();
      await reader.page.waitForFunction(() => !document.querySelector(".trial:empty"));
      await show(`guide ${address.split("/").at(-1)}`, reader, find(reader, ".guide h1"));
    }
  },
};
