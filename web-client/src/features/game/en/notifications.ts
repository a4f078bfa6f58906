export const notifications = {
  setting: "Notify me when it is my turn",
  whenTheyJoin: "Notify me when they join",
  turnedOn: "Notifications are on. You can switch them off in Settings.",
  failed: "The browser did not switch notifications on.",
  refused: "This server does not send notifications to this browser. Its host can allow them.",
  obstacles: {
    insecure: "Notifications need this site to be served over HTTPS.",
    "not-installed": "For notifications, tap Share, then Add to Home Screen, and play from there.",
    unsupported: "For notifications, open this site in an up-to-date Chrome, Firefox or Safari.",
    blocked: "Notifications are blocked. Allow them for this site in the browser’s settings.",
    server: "Notifications are off on this server. Its host can switch them on.",
  },
};
