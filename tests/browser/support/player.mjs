import { Client } from "../../support/client.mjs";

/** A control ignores taps for a moment after it appears. */
const armed = ":not([data-arming])";

/** A person at a page. Every method waits for what it needs, and fails if that never comes. */
export class Player {
  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
  }

  /** A square by its name in the variant's notation, narrowed by any further selector. */
  square(name, narrower = "") {
    return this.page.locator(`.square[aria-label^="${name},"]${narrower}`);
  }

  button(name) {
    const scope = this.page.locator("dialog[open], body:not(:has(dialog[open]))");
    return scope.getByRole("button", { name, exact: true });
  }

  activate(locator) {
    const ready = locator.and(this.page.locator(armed));
    return this.touch ? ready.tap() : ready.click();
  }

  press(name) {
    return this.activate(this.button(name));
  }

  /** Presses a tool, and then the button that confirms it. */
  async confirm(name, yes = name) {
    await this.press(name);
    await this.page.locator("dialog[open]").waitFor();
    await this.press(yes);
  }

  /** Presses one of the buttons in Settings. */
  async pressInSettings(name) {
    await this.press("Settings");
    await this.page.locator("dialog[open]").waitFor();
    await this.press(name);
  }

  async forget() {
    await this.pressInSettings("Forget me");
    await this.sees("Forget this browser?");
    await this.press("Forget me");
  }

  /**
   * Waits until the service worker of a language has taken over. With a debugger attached, Chromium
   * can lose a navigation that starts while one worker replaces another.
   */
  async hasWorker(language) {
    const registration = await this.page.evaluateHandle(() => navigator.serviceWorker.ready);
    await this.page.waitForFunction(
      ([{ active }, name]) => active.state === "activated" && active.scriptURL.endsWith(name),
      [registration, `.${language}.js`],
    );
  }

  follow(name) {
    return this.activate(this.page.getByRole("link", { name }).first());
  }

  choose(way) {
    return this.activate(this.page.locator(`[data-way=${way}]`));
  }

  /** Picks a variant in the chooser, opening its group if need be. */
  async chooseRules(name) {
    const { page } = this;
    await this.activate(page.locator(".rules > .row"));
    await page.locator("dialog .variants").first().waitFor();
    const closed = page.locator("details:not([open]) > summary", { hasText: name });
    if (await closed.count()) await this.activate(closed);
    const named = page.getByText(name, { exact: true });
    await this.activate(page.locator(".variants button", { has: named }));
  }

  async centreOf(name, narrower = "") {
    const { x, y, width, height } = await this.square(name, narrower + armed).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async isAbove(name, other) {
    return (await this.centreOf(name))[1] < (await this.centreOf(other))[1];
  }

  /** Taps where the square is on the screen, so a square that is covered or out of view fails. */
  async tap(name, narrower) {
    const point = await this.centreOf(name, narrower);
    await (this.touch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
  }

  /** Taps out a move such as `15x24x31`, one square at a time. */
  async play(move) {
    const [from, ...hops] = move.split(/[-x]/);
    await this.tap(from, ".movable");
    for (const hop of hops) await this.tap(hop, ".target");
  }

  /** The names of the squares that match `selector` now, in order. */
  names(selector) {
    return this.page
      .locator(`.square${selector}`)
      .evaluateAll((squares) => squares.map((square) => square.ariaLabel.split(",")[0]).sort());
  }

  finds(name, contents) {
    return this.square(name, `[aria-label*="${contents}"]`).waitFor();
  }

  reads(headline) {
    return this.page.locator("#headline", { hasText: headline }).waitFor();
  }

  text(text) {
    return this.page.getByText(text).filter({ visible: true }).first();
  }

  sees(text) {
    return this.text(text).waitFor();
  }

  hears(text) {
    return this.page.locator("#announcement", { hasText: text }).waitFor({ state: "attached" });
  }

  async setName(name) {
    await this.press("Settings");
    await this.page.getByRole("dialog").getByLabel("Your name").fill(name);
    await this.press("Save");
    await this.sees(name ? "Friends see you as" : "Friends see it.");
    await this.press("Close");
  }

  /** A client of the protocol that is this same player. */
  async client() {
    const token = await this.page.waitForFunction(() => localStorage["crownhead.token"]);
    const { origin } = new URL(this.page.url());
    return Client.hello({ url: origin }, { token: JSON.parse(await token.jsonValue()) });
  }

  /** Creates a game as this player over the protocol, and opens it. */
  async create(settings) {
    const client = await this.client();
    const { game } = await client.must({ type: "create", ...settings });
    await client.close();
    await this.page.goto(new URL(`/g/${game}`, this.page.url()).href);
  }
}
