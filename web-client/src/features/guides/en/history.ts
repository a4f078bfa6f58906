export const history = {
  title: "A short history",
  summary: "From a board of lines to a game that has been solved.",
  passages: [
    {
      heading: "Before the squares",
      text: [
        "Taking a piece by leaping over it is an old idea. It is the heart of alquerque, a game played on a board of lines, which was known in Spain by the 1200s.",
        "Checkers is usually thought to be alquerque moved onto a chessboard. Historians disagree about when that happened, and whether in France or in Spain.",
      ],
    },
    {
      heading: "The forced jump",
      text: [
        "At first, it seems, you could jump or not as you pleased. Around 1500 the jump became a duty, and a player who shirked it was “huffed” and lost the piece. The French called this game jeu forcé, and it is very nearly the English checkers of today.",
        "The first book on the game in English was William Payne’s, in 1756. Samuel Johnson, of dictionary fame, wrote its dedication.",
      ],
    },
    {
      heading: "A bigger board",
      text: [
        "By the 1720s a game with a hundred squares and twenty men a side was being played in Paris. It was known as Polish draughts. It took over in France and the Netherlands, and we now call it International draughts.",
      ],
    },
    {
      heading: "People and machines",
      text: [
        "Checkers was one of the first games that computers played. Arthur Samuel’s program of the 1950s and 1960s is a landmark of machine learning.",
        "In 1992 the world champion, Marion Tinsley, defended his title against Chinook, a program from the University of Alberta. He won four games and lost two, and 33 were drawn. In their 1994 rematch he withdrew in poor health after six draws, and the title went to Chinook.",
        "In 2007 Jonathan Schaeffer and the Chinook team finished a proof: if neither side makes a mistake, English checkers is a draw. Happily, people still make them.",
      ],
    },
  ],
};
