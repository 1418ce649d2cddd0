// What players are told of the terms of song previews.

export const PREVIEW_TERMS =
  "Song previews and covers are provided courtesy of iTunes and by Deezer. Apple's terms offer them for promoting its shop, not for entertainment. Hunch streams them, never saves them, and links to each song in its shop. It is a whole game without them.";
