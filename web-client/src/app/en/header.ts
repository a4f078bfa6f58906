/** The header and its settings. */
export const header = {
  home: "Crownhead, home",
  searching: "Searching",

  settings: "Settings",
  boardStyle: "Board",
  themes: { wood: "Wood", classic: "Red and black" },
  sound: "Sound",
  numbers: "Square numbers",
  warnings: "Warn me before I give a piece away",
};
