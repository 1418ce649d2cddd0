### The song quiz: its front screen, a solo game, the children's game and the stats.

## What a round asks. Parties and their guests see these too.

question-title = Which song is this?
question-artist = Who is the artist?
question-year = Which year is it from?
question-film = Which film is it from?
# An order to the player: the placeholder of the field for guesses, and a label of a party's game.
# Each round asks one thing, and a game may mix several.
question-what-to-name = { $questions ->
   *[title] Name the song
    [artist] Name the artist
    [year] Name the year
    [film] Name the film
    [title-artist] Name the song or artist
    [title-year] Name the song or year
    [title-film] Name the song or film
    [artist-year] Name the artist or year
    [artist-film] Name the artist or film
    [year-film] Name the year or film
    [title-artist-year] Name the song or artist or year
    [title-artist-film] Name the song or artist or film
    [title-year-film] Name the song or year or film
    [artist-year-film] Name the artist or year or film
    [title-artist-year-film] Name the song or artist or year or film
}

## On several of these screens

# A link to the screen that is called Songs.
songs-back = Back to Songs
songs-play-again = Play again
# A button, or a note on one: go on with a game that was paused.
songs-carry-on = Carry on
# A heading. Each day has one song to guess.
songs-todays-song = Today's song
songs-no-device = No sound device. Connect one to listen.
songs-open-settings = Open Settings
songs-volume = Volume
# $service is iTunes or Deezer. "s" is for seconds.
songs-waiting-for = Waiting for { $service }: { $seconds } s
# Short for seconds. There is little room.
songs-seconds = { $seconds } s
# $year is the decade's first, such as 1980.
songs-decade = { $year }s

## The Songs screen

songs-home-heading = Guess the song
songs-home-to-party = Back to the party
songs-home-resume = Back to round { $round }
# Said so when a party is on as well.
songs-home-resume-solo = Back to round { $round } (solo)
songs-who = Who is playing
# This and the next three are tiles, four across a phone: one short word each.
songs-who-solo = Solo
# A game for a group of friends.
songs-who-party = Party
songs-who-children = Children
# The day's song.
songs-who-daily = Daily
# A small note on that tile: today's song has been played.
songs-who-played = Played
# $music is the names of packs or lists.
songs-who-daily-from = Today's song from { $music }
# A cover is the picture of a pack or list of songs.
songs-covers-tap = Tap a cover to play it
songs-covers-tick = Tick the music to mix
# A verb, on a small button: play from several packs or lists at once.
songs-covers-mix = Mix
# Opens the packs of songs that are sung in the other languages.
songs-covers-other-languages = Songs in other languages
songs-covers-offline = Tunes that need no network

## The games, and how each is played

songs-game-classic = Classic
songs-game-classic-about = Hear a song and type your answer.
# Short pieces of a song.
songs-game-snippets = Snippets
songs-game-snippets-about = Hear one second, and more after each miss.
# Multiple choice.
songs-game-choices = Choices
songs-game-choices-about = Tap the right answer out of four.
songs-game-timeline = Timeline
songs-game-timeline-about = Put each song in its place, in order of year. You have three lives.

## The line that says what Play will play. Its items stand between dots, as in
## "Classic · name the year · 10 rounds · 40 of 200 songs: easy, 1980s".

# $names is two names of lists, as in "Rock + Hits". $count is how many other lists there are.
songs-line-more-lists = { $count ->
    [one] { $names } and { $count } more
   *[other] { $names } and { $count } more
}
songs-line-no-music = No music chosen
songs-line-offline = you are offline
songs-line-party = Party
songs-line-asks = { $questions ->
   *[artist] name the artist
    [year] name the year
    [film] name the film
    [title-artist] name the song or artist
    [title-year] name the song or year
    [title-film] name the song or film
    [artist-year] name the artist or year
    [artist-film] name the artist or film
    [year-film] name the year or film
    [title-artist-year] name the song or artist or year
    [title-artist-film] name the song or artist or film
    [title-year-film] name the song or year or film
    [artist-year-film] name the artist or year or film
    [title-artist-year-film] name the song or artist or year or film
}
# The game has no last round.
songs-line-endless = endless
songs-line-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
# Answers must be spelt right.
songs-line-strict = strict
# $reasons is some of the items below, a decade or a genre, with commas between them.
songs-line-some-songs = { $total ->
    [one] { $count } of { $total } song: { $reasons }
   *[other] { $count } of { $total } songs: { $reasons }
}
# This and all that follow here say which songs are played.
songs-line-easy = easy
songs-line-medium = medium
songs-line-hard = hard
songs-line-by-artist = by { $artist }
# The songs that the player fails to name.
songs-line-missed = those you miss
songs-line-known = { $questions ->
    [artist] those with a known artist
   *[year] those with a known year
    [film] those with a known film
    [artist-year] those with a known artist or year
    [artist-film] those with a known artist or film
    [year-film] those with a known year or film
    [artist-year-film] those with a known artist or year or film
}

## A game's options

songs-options-heading = Game options
# The label of the choice of Classic, Snippets and so on.
songs-options-game = Game
# How many rounds.
songs-options-length = Length
songs-options-endless = Endless
songs-options-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
# Above tick boxes for the next four.
songs-options-ask-for = Ask for
songs-options-title = Title
songs-options-artist = Artist
songs-options-year = Year
songs-options-film = Film
# Slips are small mistakes in spelling.
songs-options-strict = Strict: no slips are forgiven
# In Timeline, a player who also names the song earns a token.
songs-options-tokens = Tokens for naming songs
songs-options-difficulty = Difficulty
songs-options-any-difficulty = Any
songs-options-easy = Easy
songs-options-medium = Medium
songs-options-hard = Hard
songs-options-decade = Decade
songs-options-any-decade = Any
songs-options-genre = Genre
songs-options-any-genre = Any
# The placeholder of the field for an artist's name.
songs-options-any-artist = Any
# The songs that the player fails to name.
songs-options-only-missed = Only songs I miss
songs-options-use-all = Use all the songs
songs-options-count = { $count ->
    [one] { $count } song to play
   *[other] { $count } songs to play
}

## A round

# Keep the signs and the capitals.
song-round-heading = == ROUND { $round } ==
# Stands after that heading: round 3 "of 10".
song-round-of = of { $rounds }
# Stands there in the game of the day's song.
song-round-daily = The Daily
# Read out by a screen reader.
song-round-spoken = Round { $round }.
# A small button that gives up on this song. The player can type the word instead, so it must match typed-pass.
# Typing typed-skip does the same.
song-round-pass = Pass
# A small button that leaves the game. The player can type the word instead, so it must match typed-exit.
song-round-exit = Exit
song-round-loading = Loading the next song…
song-round-not-found = { $count ->
    [one] { $count } song could not be found so far.
   *[other] { $count } songs could not be found so far.
}
# The label of the row of lengths that can be heard: 1 s, 2 s and so on.
song-round-snippets = Snippets
song-round-hear-more = { $seconds ->
    [one] Hear { $seconds } second
   *[other] Hear { $seconds } seconds
}
song-round-paused = Paused. The clock has stopped.
# $message is the answer to a wrong guess, such as "It's not 'Yesterdy'". The guess was nearly right.
song-round-close = { $message }, but close
# Songs is the screen of that name.
song-round-no-dropping = To add music, leave the game and drop it on Songs.
song-guess-label = Your guess
# A verb, on the small button that sends a guess.
song-guess-send = Guess
song-guess-suggestions = Suggestions
# These two are read out after one of the four choices.
song-choice-right = The answer
song-choice-picked = Your pick
# These three are verbs, for the sound.
song-sound-play = Play
song-sound-pause = Pause
song-sound-replay = Replay

## Hints, and the blanks that stand for a title's letters

song-hints = Hints
# This and the next two are small buttons in one row.
song-hints-artist = Artist
song-hints-letters = Letters
# The album's picture.
song-hints-cover = Cover
# Stands under the blanks, and says whose song it is.
song-hints-by = by { $artist }
song-hints-blurred-cover = The cover, blurred
# Read out by a screen reader, as in "2 words: 3 letters, S blank blank".
song-blanks-words = { $count ->
    [one] { $count } word: { $words }
   *[other] { $count } words: { $words }
}
song-blanks-letters = { $count ->
    [one] { $count } letter
   *[other] { $count } letters
}
# Read out for one hidden letter.
song-blanks-blank = blank

## The answer

# The film that the song is from.
song-answer-film = From { $film }
# $points is $count as it is shown, counting up.
song-answer-points = { $count ->
    [one] +{ $points } point
   *[other] +{ $points } points
}
# A number that counts down the seconds follows, with no unit.
song-reveal-next-round-in = Next round in { $seconds }
song-reveal-summary-in = Summary in { $seconds }
# A small button to the game's results.
song-reveal-summary = Summary
# A verb, on a small button that stops the countdown.
song-reveal-hold = Hold
song-reveal-on-hold = On hold
song-reveal-correct = Correct this song
song-reveal-corrected = From now on, that song is “{ $title }”.
# A button: the player says that a guess that was refused should count.
song-reveal-claim = I had it
# The guess, after those words.
song-reveal-guess = “{ $guess }”
song-reveal-counted = “{ $guess }” was counted
# A small button.
song-ban = Ban song
song-ban-about = Never play this song again
# That button, once the song is banned.
song-ban-undo = Undo ban

## The end of a game

song-summary-game-over = Game over
song-summary-offline = No connection
song-summary-kept = Today's song is kept for later
song-summary-no-songs = No songs were played
song-summary-play-offline = Play the offline tunes
song-summary-not-found = Songs that would not play
# Songs that were named, of those that were played. It is in large type.
song-summary-score = { $named } of { $played }
# $score is the message above. $count is how many songs were named.
song-summary-total = { $count ->
    [one] { $score } named
   *[other] { $score } named
}
# $points is $count as it is shown, counting up.
song-summary-points = { $count ->
    [one] { $points } point
   *[other] { $points } points
}
# This and the next five say how one song went. "s" is for seconds.
song-summary-named-in = Named in { $seconds } s
# The guess of the year was wrong by this much.
song-summary-years-out = { $count ->
    [one] { $count } year out
   *[other] { $count } years out
}
# The guess was nearly right.
song-summary-near = Near
# The player gave up on it.
song-summary-passed = Passed
song-summary-missed = Missed
song-summary-left = Not finished
# The label of a link to a song in a shop. $shop is the text of the shop's button.
song-summary-in-shop = { $shop }: { $title }
# Days in a row.
song-daily-streak = { $count ->
    [one] Streak: { $count } day.
   *[other] Streak: { $count } days.
}
song-daily-tomorrow = There is a new song tomorrow.
song-daily-copy = Copy the result

## The children's game. All but the cheer is only read out by a screen reader.

children-heading = Which tune is this?
children-replay = Hear it again
children-right = Yes! { $title }
# Tunes that the child has found.
children-found = { $found ->
    [one] { $found } of { $rounds } found
   *[other] { $found } of { $rounds } found
}
children-cheer = Hooray!
children-stickers = { $total ->
    [one] { $earned } of { $total } sticker
   *[other] { $earned } of { $total } stickers
}

## Stats

song-stats-heading = Song stats
song-stats-games = Your games
song-stats-empty = Play a few rounds, and your accuracy and speed are charted here.
song-stats-rounds = Rounds
# The label of the share of songs that the player named.
song-stats-named = Named
# Days in a row with the day's song.
song-stats-streak = Daily streak
song-stats-accuracy = Songs named, by day
song-stats-percent = { $percent }%
song-stats-speed = Time to name one, by day
# Records in the game Timeline, where each song is a card.
song-stats-timelines = Longest timelines
song-stats-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
# To miss a song is to fail to name it.
song-stats-missed = Missed most
song-stats-play-missed = { $count ->
    [one] Play the song you miss most
   *[other] Play the { $count } songs you miss most
}
song-stats-show-missed = Show which they are
song-stats-misses = { $count ->
    [one] { $count } miss
   *[other] { $count } misses
}
song-stats-banned = Banned songs
# A small button that lifts a song's ban.
song-stats-allow = Allow
song-stats-allow-song = Allow { $title }
