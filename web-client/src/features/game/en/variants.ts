import type { Variant } from "../../../net/protocol.ts";

const sentences: Record<string, string> = {
  english: "The classic game: men move forward, and kings step one square.",
  "flying-kings": "As English, but kings slide and capture from any distance.",
  international: "On 10×10. Men also jump backward, kings fly, and you must take the most.",
  canadian: "On 12×12. Men also jump backward, kings fly, and you must take the most.",
  turkish: "Pieces move straight, on every square. Kings fly, and you must take the most.",
  russian: "Men also jump backward, kings fly, and a man crowned in mid-chain jumps on.",
  brazilian: "Men also jump backward, kings fly, and you must take the most.",
  pool: "Men also jump backward and kings fly. You may choose any jump.",
};

/** How a variant differs from English. One that is new to the page is described from its facts. */
export function variantSentence(variant: Variant): string {
  const facts = [
    `On ${variant.size}×${variant.size}.`,
    variant.allSquares && "Every square is used.",
    variant.menJumpBackward && "Men also jump backward.",
    variant.kingsFly && "Kings fly.",
    variant.mustTakeMost && "You must take the most.",
  ];
  return sentences[variant.id] ?? facts.filter(Boolean).join(" ");
}
