### The Library: the player's lists of songs, and the ways to add to them.

## The lists

shelf-heading = Your lists
shelf-new-list = New list
# The label of the field for a list's name.
shelf-name = Name
shelf-create = Create
shelf-deleted = Deleted lists
# A small button that restores a deleted list.
shelf-bring-back = Bring back
shelf-bring-back-list = Bring back { $name }
# In these two, $name is a list's.
shelf-was-deleted = Deleted “{ $name }”.
shelf-is-back = “{ $name }” is back.

## One list

# The heading until the list's name is known.
list-page-heading = List
# A link back to the tab of that name.
list-page-library = Library
# A verb: look through the list's folders again.
list-page-rescan = Rescan
# A verb: ask the list's server again.
list-page-refresh = Refresh
list-page-manage = Rename, export or delete
# Above songs that no shop has.
list-page-not-found = Not found
list-page-tried-again = Each game tries these again.
list-page-cannot-add = The tunes that come with Hunch cannot be added to.
# Above the folders, and the playlists on servers, that the list's songs come from.
list-page-parts = Comes from
# Said of a folder. To drop it is to press the button below.
list-page-folder-gone = Empty or not plugged in. Plug it in, add it again if it has moved, or drop it if you deleted it.
# Said of a playlist.
list-page-playlist-gone = The server no longer has it.
# A small button that takes a folder or playlist, and its songs, out of the list.
list-page-drop = Drop
list-page-drop-part = Drop { $name }
list-page-dropped = Dropped “{ $name }” and its songs.
list-sheet-heading = This list
list-sheet-rename = Rename
list-sheet-export = Export as a spreadsheet
# The exported file has been saved.
list-sheet-saved = Saved.
list-sheet-removed = Removed songs
list-sheet-none-removed = You have removed no songs from this list.
list-sheet-delete = Delete this list

## Browsing songs

browse-open = Browse the songs
browse-hide = Hide the songs
# The label of a field.
browse-search = Search
browse-placeholder = A title, artist, album or genre
# The label of the choice among the next five.
browse-show = Show
browse-songs = Songs
browse-artists = Artists
browse-albums = Albums
browse-genres = Genres
browse-decades = Decades
browse-more = Show more
browse-nothing = Nothing to show.
# $name is an artist, album, genre or decade.
browse-remove-filter = Remove the filter { $name }

## One song in a list

# A verb: mend the song's names.
song-row-correct = Correct { $title }
song-row-remove = Remove { $title }
song-row-was-removed = Removed { $title }.
# A small note beside a song.
song-row-removed = Removed
song-row-undo = Undo removing { $title }
song-row-is-back = { $title } is back.

## Correcting a song's names

correction-heading = Correct this song
correction-title = Title
correction-artist = Artist
correction-year = Year
# Above a tick box for each file or recording of the song.
correction-copies = { $count ->
    [one] You have { $count } copy. Correct these:
   *[other] You have { $count } copies. Correct these:
}
correction-remembered = Hunch remembers this. Your file is not changed.

## How many of a list's songs will play. To look a song up is to search for it in a shop.

# These four count songs, and are joined with commas: "42 ready, 18 not found".
readiness-ready = { $count ->
    [one] { $count } ready
   *[other] { $count } ready
}
readiness-missing = { $count ->
    [one] { $count } not found
   *[other] { $count } not found
}
# They have explicit lyrics.
readiness-explicit = { $count ->
    [one] { $count } explicit
   *[other] { $count } explicit
}
# They are still to be looked up.
readiness-untried = { $count ->
    [one] { $count } to go
   *[other] { $count } to go
}
readiness-all-ready = { $count ->
    [one] All { $count } ready
   *[other] All { $count } ready
}
readiness-not-yet = Not looked up yet
readiness-looking = Looking them up…
# The label of a progress bar.
readiness-progress = Songs looked up
# This and the next two are one small button.
readiness-look = Look them up
readiness-look-again = Look again
readiness-stop = Stop

## The ways to add songs

ways-heading = Add songs
ways-files = Files and folders
ways-files-about = Music on this device
ways-choose-folder = Choose a folder
ways-choose-files = Choose files
ways-formats = MP3, M4A, FLAC, Ogg, Opus, WAV and AIFF. You can also drop them on this window. Hunch never changes your files.
ways-playlist = A playlist
ways-playlist-about = Spotify, Apple Music, a spreadsheet
ways-choose-playlist = Choose a playlist or spreadsheet
ways-paste = Or paste songs, or a Deezer link
# The songs that were pasted.
ways-add-pasted = Add these
ways-server = Your server
ways-server-about = Navidrome and the like
# Two nouns. A chart is a list of today's hits.
ways-search = Search or chart
# The songs are streamed from iTunes or Deezer.
ways-search-about = Streams from a shop
ways-artists-only = Match artists' names only
ways-charts = Or take today's chart
# The label of the search field. $shop is iTunes or Deezer, and $list is a list's name.
adder-purpose = Search { $shop }, and add to { $list }
adder-search-placeholder = An artist, film or song
# An example of a pasted line: an artist, a hyphen and a title.
adder-paste-placeholder = Queen - Bohemian Rhapsody
# The name of the list that songs go to when none is open.
adder-usual-list = My songs

## How to get a playlist's file from another service

# The choice of Spotify, Apple Music or YouTube Music follows. "Its" is the playlist's.
export-help-heading = How to get its file from
export-help-service = Service
# These three are the services' own names.
export-help-spotify = Spotify
export-help-apple = Apple Music
export-help-youtube = YouTube Music
export-help-spotify-open = Open exportify.net in a browser, and sign in to Spotify.
# Export is a button on that site.
export-help-spotify-export = Press Export beside your playlist.
# Music is Apple's app.
export-help-apple-select = On a computer, select the playlist in Music or iTunes.
# File, Library and Export Playlist are that app's menus. Name them as it does in your language.
export-help-apple-export = Choose File, Library, Export Playlist. On a phone, use tunemymusic.com instead.
export-help-youtube-open = Open tunemymusic.com in a browser, and choose YouTube Music.
export-help-youtube-export = Pick your playlist, and export it to a CSV file.
export-help-choose = Choose that file above.

## Songs that are being added

# The heading of what is being added. $name is what was searched for, a chart's genre, the first of several files, or
# else one file or a server. $others is how many more files there are. A rescan adds what has changed in a list's folders.
import-row-name = { $kind ->
    [search] “{ $name }”
    [chart] The { $name } chart
    [deezerPlaylist] The Deezer playlist
    [text] The pasted list
    [rescan] What has changed
    [files] { $others ->
        [one] { $name } and { $others } more
       *[other] { $name } and { $others } more
    }
   *[named] { $name }
}
# The same things, in a notice. The reason follows as a sentence of its own.
import-row-failed = { $kind ->
    [search] “{ $name }” could not be added.
    [chart] The { $name } chart could not be added.
    [deezerPlaylist] The Deezer playlist could not be added.
    [text] The pasted list could not be added.
    [rescan] What has changed could not be added.
    [files] { $others ->
        [one] { $name } and { $others } more could not be added.
       *[other] { $name } and { $others } more could not be added.
    }
   *[named] { $name } could not be added.
}
# The same again. The Library is the tab of that name.
import-row-needs-answer = { $kind ->
    [search] “{ $name }” needs an answer from you, in the Library.
    [chart] The { $name } chart needs an answer from you, in the Library.
    [deezerPlaylist] The Deezer playlist needs an answer from you, in the Library.
    [text] The pasted list needs an answer from you, in the Library.
    [rescan] What has changed needs an answer from you, in the Library.
    [files] { $others ->
        [one] { $name } and { $others } more needs an answer from you, in the Library.
       *[other] { $name } and { $others } more needs an answer from you, in the Library.
    }
   *[named] { $name } needs an answer from you, in the Library.
}
# The label of the cross that clears a row away. $heading is the row's.
import-row-dismiss = Dismiss { $heading }
# These two are a small note under the heading, of where the songs go.
import-row-to-list = to { $list }
import-row-to-lists = { $count ->
    [one] to { $count } list
   *[other] to { $count } lists
}
import-row-queued = Waiting its turn…
import-row-cancelled = Cancelled. Nothing was added.
import-row-searching = Searching…
import-row-reading = Reading…
import-row-so-far = { $count ->
    [one] { $count } song so far…
   *[other] { $count } songs so far…
}
import-row-found = { $count ->
    [one] Found { $count } file…
   *[other] Found { $count } files…
}
import-row-read = { $found ->
    [one] Read { $read } of { $found } file…
   *[other] Read { $read } of { $found } files…
}
# Above a tick box for each playlist.
import-row-which = Which do you want?
# A playlist's name and size.
import-row-offer = { $count ->
    [one] { $name } ({ $count } song)
   *[other] { $name } ({ $count } songs)
}
import-row-add-ticked = Add the ticked ones
import-row-which-columns = Which columns are the title and the artist?

## The columns of a spreadsheet

columns-title = Title
columns-artist = Artist
columns-numbered = Column { $number }
# These two say where the artist is, when one column holds both.
columns-artist-first = Before the title
columns-title-first = After the title
# No column has the artist.
columns-none = None
columns-has-header = The first row names the columns
columns-add = Add these songs
columns-use = Use these columns

## What has been added. The counts are of songs, and are joined with commas: "3 songs added, 2 moved, 40 in all".

import-result-added = { $count ->
    [one] { $count } song added
   *[other] { $count } songs added
}
import-result-new = { $count ->
    [one] { $count } new
   *[other] { $count } new
}
import-result-moved = { $count ->
    [one] { $count } moved
   *[other] { $count } moved
}
import-result-renamed = { $count ->
    [one] { $count } renamed
   *[other] { $count } renamed
}
import-result-found-again = { $count ->
    [one] { $count } found again
   *[other] { $count } found again
}
import-result-lost = { $count ->
    [one] { $count } lost
   *[other] { $count } lost
}
import-result-dropped = { $count ->
    [one] { $count } gone from the server
   *[other] { $count } gone from the server
}
import-result-nothing-new = Nothing new
import-result-total = { $count ->
    [one] { $count } in all
   *[other] { $count } in all
}
import-result-no-song-changed = No song has changed
import-result-nothing-changed = Nothing has changed
import-result-untitled = { $count ->
    [one] { $count } song has no real title, so nobody can guess it.
   *[other] { $count } songs have no real title, so nobody can guess them.
}
# Follows that, when only some of the songs are shown.
import-result-first-untitled = These are the first.
# The first of several lists.
import-result-play-first = Play the first

## Music servers

servers-sheet-heading = Your servers
# $user is a user name, and $address is the server's.
servers-sheet-account = { $user } at { $address }
# The keyring is where the system keeps passwords.
servers-sheet-remembered = The password is in your system's keyring.
servers-sheet-not-remembered = There is no keyring, so Hunch asks for the password each time it is started.
servers-sheet-add-songs = Add songs
servers-sheet-move = Change address
servers-sheet-new-address = Type the server's new address. Its lists will follow it.
servers-sheet-moved = The server's lists have followed it.
servers-sheet-sign-out = Sign out
# Another server.
servers-sheet-another = Sign in to another
sign-in-heading = Your music server
sign-in-kinds = Navidrome, gonic, Airsonic, Supysonic, or another Subsonic server.
sign-in-address = Address
sign-in-user = User name
sign-in-password = Password or API key
sign-in-send = Sign in
