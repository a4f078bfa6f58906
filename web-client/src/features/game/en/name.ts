export const naming = {
  label: "Your name (optional)",
  help: "Friends see it. Strangers in a Quick match never do.",
  save: "Save",
  saved: (name: string): string => `Friends see you as ${name}.`,
  refused: "That name was not saved. Use up to 24 characters, with no hidden control characters.",
};
