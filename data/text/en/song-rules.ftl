### What the song quiz says of a game, of its songs and of the shops.
### A message that begins with a small letter is a cause, as problems.ftl explains.

## What a solo game says to a guess

# It has no full stop, since song-round-close may go on from it.
verdict-wrong = It's not '{ $guess }'
verdict-right = You got it!
# After a wrong choice, or a pass. The right choice is marked.
verdict-wrong-choice = Not this time
verdict-solution = { $subject ->
    [artist] The artist was '{ $solution }'
    [year] The year was { $solution }
    [film] The film was '{ $solution }'
   *[song] The song was '{ $solution }'
}
# The guess of the year was wrong by $count. $solution is the right year.
verdict-years-out = { $count ->
    [one] One year out: it was { $solution }
   *[other] { $count } years out: it was { $solution }
}

## Words that the player can type in place of a guess

# Each may be several words, with commas between them. Case and accents do not count, and the English words always
# work too. The first two give up on the song, and the third leaves the game.
# typed-pass must have the word of the button song-round-pass, and typed-exit that of song-round-exit.
typed-pass = pass
typed-skip = skip
typed-exit = exit

## Starting a game. Each question is followed by its two buttons.

start-round-count = A game has 1 to 1,000 rounds, or is endless.
start-daily-played = you have played today's song. There is a new one tomorrow
start-over-solo = Start a new game? The one that is in round { $round } will end.
start-new-game = New game
# "It" is the game that is under way.
start-keep-game = Keep it
# The options are the filters, and what a round asks for, such as the year.
start-options-rule-out = Your game options leave out all of these songs. Clear the options, and play?
start-clear = Clear and play
# "Them" is those options.
start-keep-options = Keep them
# This and the next follow a sentence that says why the music will not do for Timeline.
start-clear-filters = Clear your filters, and play?
# $pack is pack-hits.
start-hits-instead = Play { $pack } instead?
start-play-hits = Play the hits
start-not-now = Not now
# It may follow any of those questions.
start-ends-game = The game that is under way will end.
# These three refuse a change to the options or the settings.
start-no-question = a round has to ask something. Tick another question first
start-long-artist = that is too long for an artist's name
start-bad-country = a country is two letters, such as US, GB or JP

## Hosting a party. Each question is followed by its two buttons. The room is what guests join.

# Its buttons are start-new-game and start-keep-game.
hosting-start-over = Start a new game? The party is in round { $round }, and its scores will be lost.
hosting-finish = Finish the game now, with the scores as they are?
hosting-finish-yes = Finish
hosting-finish-no = Play on
# $name is one player, of unknown gender.
hosting-remove = Remove { $name }? Their points will be lost.
# Keep that player.
hosting-remove-no = Keep
hosting-end = End the party? Its scores will be lost.
hosting-end-yes = End it
hosting-end-no = Keep it
hosting-close = Close the room? Its guests will have to join again.
hosting-close-yes = Close it
hosting-close-no = Keep it
# These two are choices of where the room is open.
hosting-network = Network
hosting-this-device = This device only
hosting-network-gone = this device is no longer on that network
hosting-not-opened = the room could not be opened on { $address }: { $cause }

## Why some music makes no game

lack-no-songs = There are no songs to play. Choose some music.
# Stats is the tab of that name.
lack-all-banned = You have banned every one of these songs. Allow some again under Stats.
lack-unplugged = These songs are on a drive that is not plugged in, or in a folder that has moved. Nothing is lost.
# To miss a song is to fail to name it.
lack-none-missed = None of the songs that you missed is left to play.
# In this and the next, "Ask for" is the game's option of that name.
lack-no-films = None of these songs is from a film. Ask for something else, or choose other songs.
lack-no-years = None of these songs has a year. Ask for something else, or choose other songs.
lack-none-fits = None of these songs fits the options. Change them, or choose other songs.
# Timeline is the game of that name.
lack-few-years = Too few of these songs have a known year of first release for Timeline.
lack-close-years = These songs' years are too close together for Timeline.

## Why a game has run out of songs

shortage-played-out = Every song of this music has been played.
# A sentence follows that says why, such as the next two.
shortage-none-left = There are no songs left that will play.
# "They" is the songs.
shortage-not-found = They cannot be found, or cannot be played.
# They have explicit lyrics.
shortage-explicit = Explicit songs are left out. You can allow them in Settings.
# $song is an artist and a title, and $cause is why it would not play.
shortage-song = { $song }: { $cause }
# Such a cause. "Its" is the song's, and Rescan is the button list-page-rescan.
shortage-file-replaced = its file now holds something else. Rescan its list

## Results to copy and share

# $date is like 2026-03-01.
share-daily = Hunch daily song, { $date }
# Days in a row.
share-daily-streak = Streak: { $streak }
# Timeline is the game of that name. The songs were put in order of year.
share-timeline = { $count ->
    [one] Hunch Timeline: { $count } song in order
   *[other] Hunch Timeline: { $count } songs in order
}

## Where a song's sound is from. These are small notes under the song.

credit-standing-in = No connection, so these are traditional and classical tunes
credit-server = From your server
# A preview is a shop's 30 seconds of a song. Apple asks for these words.
credit-itunes = Preview provided courtesy of iTunes
credit-deezer = Preview provided by Deezer

## The shops: iTunes and Deezer

# A small button that opens the song's page there. It is Apple's name for its shop.
shop-itunes-store = iTunes Store
# It has explicit lyrics.
shop-explicit = That song is explicit, and your settings leave those out.
shop-no-playlists = That shop has no playlists that Hunch can read.
shop-deezer-off = Deezer is turned off in Settings
# "This" is a search or a chart.
shop-none-on = no shop that has this is turned on in Settings
# "These" is songs. A sentence follows that says why the other shop failed.
shop-instead = These are from { $shop } instead.
shop-web-page = { $shop } answered with a web page instead of songs. Try again, or sign in to your Wi-Fi.
shop-not-working = { $shop } is not working just now (error { $code }). Try again later.
shop-throttled = { $shop } is limiting how often it can be asked. Try again in a moment.
# $country is two letters, such as US.
shop-no-store = iTunes has no store in the country '{ $country }'. Choose another in Settings.
shop-throttled-seconds = { $count ->
    [one] { $shop } is limiting how often it can be asked. Try again in { $count } second.
   *[other] { $shop } is limiting how often it can be asked. Try again in { $count } seconds.
}
shop-throttled-minutes = { $count ->
    [one] { $shop } is limiting how often it can be asked. Try again in { $count } minute.
   *[other] { $shop } is limiting how often it can be asked. Try again in { $count } minutes.
}
shop-itunes-gone = iTunes no longer has that song.
# $wanted is what was searched for.
shop-itunes-nothing = iTunes has no songs for '{ $wanted }'. Check the spelling, or try an artist.
# "That" is a song or a playlist.
shop-deezer-gone = Deezer does not have that, or it is private.
shop-deezer-other-link = That Deezer link is not a playlist's. Open the playlist in a browser, and paste the address from there.
# $term is what was searched for.
shop-deezer-nothing = Deezer has no songs for '{ $term }'.
shop-deezer-empty-chart = Deezer has no songs in its chart.
shop-deezer-empty-playlist = Deezer has no songs in that playlist that your settings allow.
# Small buttons, one for each chart of today's hits. Holiday is Christmas music. They are also $name in import-row-name.
shop-chart = { $genre ->
    [pop] Pop
    [rock] Rock
    [hip-hop] Hip-Hop
    [country] Country
    [r-and-b] R&B
    [dance] Dance
    [alternative] Alternative
    [latin] Latin
    [soundtrack] Soundtrack
    [children] Children's
    [holiday] Holiday
    [classical] Classical
    [jazz] Jazz
    [blues] Blues
    [electronic] Electronic
    [reggae] Reggae
    [metal] Metal
    [k-pop] K-Pop
    [j-pop] J-Pop
   *[all] Top songs
}
