export const site = {
  language: "en",
  name: "Crownhead",
  title: "Crownhead: play checkers",
  description: "Play checkers with a friend, a stranger or the computer. Free, with no sign-up.",
  invitationTitle: "Play checkers with me",
  invitationDescription: "Open the link and tap Join. There is nothing to install or sign up for.",
  missingTitle: "There is no such page",
  noScript: "Crownhead needs JavaScript to draw the board. Please switch it on for this site.",
  offlineTitle: "Crownhead is out of reach",
  offlineText:
    "Your connection or the server is down. Your games are safe, and this page keeps trying.",
  retry: "Try again",
};
