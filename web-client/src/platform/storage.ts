import { type Signal, signal } from "@preact/signals";

/** Values that outlive a reload. It works, for this tab alone, where storage is blocked. */
export class JsonStorage {
  /** What storage would not take. The history entry keeps a copy, which no address shows. */
  private readonly overflow: Record<string, unknown>;

  constructor(private readonly area: "localStorage" | "sessionStorage") {
    this.overflow = { ...history.state?.[area] };
  }

  read<T>(key: string): T | undefined {
    if (key in this.overflow) return this.overflow[key] as T;
    try {
      return JSON.parse(window[this.area].getItem(`crownhead.${key}`) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  write(key: string, value: unknown): void {
    try {
      if (value === undefined) window[this.area].removeItem(`crownhead.${key}`);
      else window[this.area].setItem(`crownhead.${key}`, JSON.stringify(value));
      delete this.overflow[key];
    } catch {
      this.overflow[key] = value;
      history.replaceState({ ...history.state, [this.area]: this.overflow }, "");
    }
  }

  /** A signal that starts from the stored value and stores each change. */
  signal<T>(key: string, initial: T): Signal<T> {
    const kept = signal(this.read<T>(key) ?? initial);
    let loaded = false;
    kept.subscribe((value) => loaded && this.write(key, value));
    loaded = true;
    return kept;
  }
}

export const browserStorage = new JsonStorage("localStorage");
export const tabStorage = new JsonStorage("sessionStorage");
