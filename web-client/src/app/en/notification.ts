/** What the service worker shows. `name` is the other player's, if they have one. */
export const notification = {
  kinds: {
    turn: (name) => (name ? `Your turn against ${name}` : "Your turn"),
    joined: (name) => `${name ?? "Your friend"} is ready to play`,
    ended: (name) => (name ? `Your game with ${name} has ended` : "Your game has ended"),
  } as Record<string, (name?: string) => string>,
  other: (name?: string): string => (name ? `News of your game with ${name}` : "News of your game"),
  body: "Tap to open the board.",
};
