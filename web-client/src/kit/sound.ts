import { emit, type Sound, wakeSpeaker } from "../platform/speaker.ts";
import { preferences } from "./preferences.ts";

export function play(sound: Sound): void {
  if (preferences.sound.peek()) emit(sound);
}

export function wakeSoundOnTaps(): void {
  for (const type of ["pointerup", "click", "keydown"]) {
    addEventListener(type, () => preferences.sound.peek() && wakeSpeaker());
  }
}
