import { computed, signal } from "@preact/signals";
import type { Entry } from "./collection.ts";

export const pageSize = 20;

/** Without case or accents, so that "andreiko" finds "Andreïko". */
const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** A search among a file's games, and the page of it that is open. Games go by their numbers. */
export class Listing {
  readonly sought = signal("");
  readonly onlyUnreadable = signal(false);
  readonly unreadable: number;

  /** The games that have each sought word, and the one whose number is sought. */
  readonly found = computed(() => {
    const terms = plain(this.sought.value).split(/\s+/);
    const number = Number(this.sought.value);
    const all = !this.onlyUnreadable.value;
    const fitting = this.texts.flatMap((text, index) => {
      const fits = terms.every((term) => text.includes(term)) && index + 1 !== number;
      return fits && (all || this.games[index]?.error) ? index + 1 : [];
    });
    return this.games[number - 1] ? [number, ...fitting] : fitting;
  });

  /** How many of those found come before the page. A new search starts from the top. */
  readonly from = computed(() => {
    const turned = this.turned.value;
    return turned?.among === this.found.value ? turned.from : 0;
  });

  readonly page = computed(() =>
    this.found.value.slice(this.from.value, this.from.value + pageSize),
  );

  private readonly texts: string[];
  private readonly turned = signal<{ among: number[]; from: number } | undefined>(undefined);

  constructor(readonly games: Entry[]) {
    this.unreadable = games.filter(({ error }) => error).length;
    this.texts = games.map(({ white, black, event, date, result }) =>
      plain([white, black, event, date, result].join(" ")),
    );
  }

  turnTo(from: number): void {
    this.turned.value = { among: this.found.peek(), from };
  }
}
