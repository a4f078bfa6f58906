import { phone } from "./stage.mjs";
import { organised, settleRound, tapName } from "./tournament.mjs";

const widest = "W".repeat(24);
const names = [widest, "سلمى 👨‍👩‍👧 山田さくら", "Ann", "Maximiliane Oberhauser"];

/** A tournament's screens, as one of the tours. */
export async function tournament({ stage, w, show }) {
  const [words, desk, own] = [w.tournament, w["tournament-organiser"], w["tournament-player"]];
  // With a day on the clock, nobody forfeits while a screen is examined.
  const settings = { title: "W".repeat(60), clock: { seconds: 86_400, increment: 5 } };
  const { organiser, does, entrant } = await organised(stage, names, settings);
  const find = (selector) => organiser.page.locator(selector).first();
  await show("gathering", organiser, find(".qr svg"));
  await organiser.follow(words.projector);
  await show("projector, gathering", organiser, find(".wall"));

  const player = await entrant({ viewport: phone.viewport });
  await player.page.getByLabel(own.nameLabel, { exact: true }).fill(widest);
  await player.press(own.join);
  await show("name taken", player, own.thatIsMe);
  await player.press(own.thatIsMe);
  await player.sees(own.asked);
  await does("start-round", { round: 1 });
  await show("projector, playing", organiser, find(".wall-boards"));
  await organiser.follow(words.leaveProjector);
  await tapName(organiser, "WWW");
  await show("a player", organiser, words.watch);
  await organiser.activate(find("dialog .pairings button"));
  await show("ending a game", organiser, desk.endGameText);
  await organiser.press(w.frame.cancel);
  await organiser.press(w.frame.close);
  await settleRound(does);
  await organiser.press(desk.allow);
  await show("between rounds", player, own.waitForRound);

  await does("end-tournament");
  await organiser.follow(words.projector);
  await show("projector, podium", organiser, find(".wall .podium"));
  await player.activate(player.page.locator(".brand"));
  await player.sees(w["tournament-entry"].statuses.over);
  await player.press(w.home.tournament);
  await show("code", player, w["tournament-entry"].organise);
  await player.follow(w["tournament-entry"].run);
  await player.page.getByRole("radio").last().check();
  await show("new", player, desk.guide);
}
