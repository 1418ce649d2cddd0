### What Hunch says of the player's lists, and of the files, playlists and servers that fill them.
### A message that begins with a small letter is a cause, as problems.ftl explains.

## Lists and their songs

lists-bad-name = a list needs a name, of up to { $limit } characters
lists-name-taken = There is a list of that name already.
# A pack is a list of songs that comes with Hunch.
lists-no-such-pack = there is no such pack
lists-full = A list can hold 200,000 songs, and this would make more. Nothing was added.
# The name of a new list whose folder or playlist has none.
lists-untitled = Untitled
lists-text-too-long = that is too long: Hunch takes { $limit } characters at most
# These two say where one copy of a song is from, in place of a file's name.
lists-copy-on-server = Your server
lists-copy-in-playlist = A playlist's line
# These three refuse a correction of a song's names.
lists-no-copy-ticked = tick at least one copy first
lists-no-title = a song needs a title
lists-bad-year = a year has four digits, such as 1985. Leave it empty if you do not know it
# On a phone, Hunch keeps a copy of each file that is picked. The question is followed by its two buttons.
lists-delete-copies = Delete the copies that are in no list? A backup or a deleted list that has those songs will not play them until you pick them again. Your original files are not touched.
lists-delete-copies-yes = Delete them
lists-delete-copies-no = Keep them
lists-copy-not-deleted = a copy could not be deleted: { $cause }

## Why songs cannot be added

adding-no-term = type an artist, a film or a song first
adding-long-term = a search can be { $limit } characters at most
# A chart is a list of today's hits.
adding-no-such-chart = there is no such chart
adding-no-text = paste some songs first
# One playlist.
adding-none-ticked = tick at least one first
adding-same-column = the title and the artist need a column each
adding-under-way = songs are being added. Try again when that is done
adding-crashed = those songs could not be read
# The text was pasted. $cause is one of the playlist-… messages.
adding-text-unusable = that text could not be used: { $cause }
# "There" is a folder or some files. Notes on what was left out may follow.
adding-no-songs = There are no songs there that Hunch can play.
# $names are folders or files that the player has asked to add, each in quotation marks.
adding-not-there = { $count ->
    [one] { $names } is not there. It has been moved or deleted, or its drive is not plugged in.
   *[other] { $names } are not there. They have been moved or deleted, or their drive is not plugged in.
}
# A scan looks through a folder for songs.
adding-scan-cancelled = The scan was cancelled, and nothing was added.
adding-too-many-files = There are more than 200,000 audio files here. Choose a smaller folder.

## Notes on what has been added

# $names is three files, songs, sheets or lines, with commas between them. The whole is $names in the notes below.
note-and-more = { $count ->
    [one] { $names } and { $count } more
   *[other] { $names } and { $count } more
}
# One of those names.
note-quoted = “{ $name }”
# $names is $count folders.
note-out-of-reach = { $count ->
    [one] { $names } cannot be reached. A drive is not plugged in, or a folder has moved. Nothing is lost.
   *[other] { $names } cannot be reached. A drive is not plugged in, or a folder has moved. Nothing is lost.
}
# $count files were not added. $why is one of the skipped-… messages.
note-left-out = { $count ->
    [one] Left out { $count } ({ $why }): { $names }.
   *[other] Left out { $count } ({ $why }): { $names }.
}
# $names is songs.
note-brought-back = This has brought back what you had removed: { $names }.
note-folder-moved = This folder has moved, and keeps its list.
# So many more files or lines, beyond the songs that were counted as added.
note-copies = { $count ->
    [one] { $count } more has the title and artist of another, so the two count as one song.
   *[other] { $count } more have the title and artist of another, and count as the same song.
}
# In these three, the songs were read from pasted text or from a file. $numbers is the numbers of $count lines.
note-unread-lines = { $source ->
    [text] { $count ->
        [one] In the text, there is no song on line { $numbers }.
       *[other] In the text, there is no song on lines { $numbers }.
    }
   *[file] { $count ->
        [one] In { $file }, there is no song on line { $numbers }.
       *[other] In { $file }, there is no song on lines { $numbers }.
    }
}
# $names is sheets of a workbook. Hunch knows your language's words for Title and Artist too.
note-unread-sheets = { $source ->
    [text] In the text, no songs were read from { $names }. A sheet needs columns called Title and Artist.
   *[file] In { $file }, no songs were read from { $names }. A sheet needs columns called Title and Artist.
}
# To look a song up is to search for it in a shop.
note-no-artists = { $source ->
    [text] Songs that name no artist cannot be looked up, and the text has { $count }.
   *[file] Songs that name no artist cannot be looked up, and { $file } has { $count }.
}
# In these two, $name is a playlist on the player's server.
note-part-empty = “{ $name }” has no songs.
# To drop it is to press list-page-drop.
note-part-gone = “{ $name }” is empty or has been deleted on the server. Its songs stay here until you drop it.

## Why files were left out. Each stands in brackets after a number of files, which may be one or many.

skipped-not-audio = not audio
skipped-unreadable = could not be opened
skipped-damaged = damaged or empty
skipped-protected = copy-protected
skipped-unsupported = in a format that Hunch cannot play
skipped-loop = a link that loops back
skipped-surround = surround-sound AAC, which Hunch cannot play
skipped-dolby = Dolby Digital (AC-3), which Hunch cannot play
skipped-silent = silent, or too short to guess
skipped-long-sheet = divided by a CUE sheet of over 1,000 tracks or 1 MB

## Why a song's file cannot be played. "It" is the file.

# This is said of a playlist's file too.
sound-unreadable = it could not be read: { $cause }
sound-damaged = it is damaged, or not in a format that Hunch plays (MP3, M4A, FLAC, Ogg, Opus, WebM, WAV, AIFF)
sound-silent = it is silent, or too short to guess
sound-surround = it is surround-sound AAC, which Hunch cannot play
sound-dolby = it is Dolby Digital (AC-3), which Hunch cannot play
sound-unsupported = it is in a format that Hunch cannot play
sound-none = it has no sound track

## Why a playlist cannot be read. "It" is a file, or pasted text.
## Hunch knows your language's words for the columns Title and Artist too. $line is a line's number.

playlist-too-big = it is larger than 50 MB
playlist-too-many = it has more than 200,000 songs
playlist-no-songs = it has no songs. Hunch reads M3U, PLS, XSPF, WPL, CUE, the exports of iTunes and Spotify, tables with Title and Artist columns, and lines like "Artist - Title"
# A property list is a file format of Apple's.
playlist-other-format = { $format ->
    [json] it is JSON, not a playlist that Hunch reads. Export it as CSV, text or M3U
    [trackless-plist] it is a property list without tracks, not a playlist that Hunch reads. Export it as CSV, text or M3U
    [damaged-plist] it is a damaged property list, not a playlist that Hunch reads. Export it as CSV, text or M3U
   *[xml] it is XML or a web page, not a playlist that Hunch reads. Export it as CSV, text or M3U
}
playlist-no-header = its lines are neither like "Artist - Title" nor the rows of one table. Add a row of column names, with Title and Artist
# In these two, $columns is playlist-column for each column, with commas between them.
playlist-columns-in-doubt = it is not clear which of its columns hold the title and the artist. They are { $columns }
playlist-no-such-column = it has no column “{ $name }”. Its columns are { $columns }
playlist-column = { $number } “{ $name }”
# $others of $all lines.
playlist-mostly-no-songs = most of its lines are no song: { $others } of { $all }, from line { $line } on. Hunch reads lines like "Artist - Title", and tables with a title on each row
playlist-long-row = the row at line { $line } is longer than 1 MB
playlist-no-workbook = it is a document or an archive, or a workbook that is damaged. Hunch reads .xlsx and .ods workbooks
playlist-long-sheet = its CUE sheet has more than 1,000 tracks
playlist-no-titles = it has no songs: its title column is empty
playlist-open-quote = line { $line } opens a quotation mark that is never closed
# $sign is what stands between the columns, such as a comma.
playlist-extra-columns = line { $line } has more columns than the header. Put quotation marks around text that holds a '{ $sign }'
# $format is XML or JSON.
playlist-malformed = its { $format } is damaged or cut short at line { $line }. Export it again
playlist-entities = it declares XML entities, which Hunch does not expand. Export it again without them
# $advice is the next message.
playlist-link = it is a link, not a list of songs. { $advice }
# No full stop. Name Apple's app and its menus as export-help-apple-export does. Scrobbles are Last.fm's record of plays.
playlist-link-advice = { $service ->
    [spotify] Export the playlist as CSV with Exportify, or ask Spotify for your account data, and add that file
    [apple] In Music or iTunes, choose File, Library, Export Playlist, and add that file
    [deezer] Paste the link to one Deezer playlist by itself
    [lastfm] Export your scrobbles as CSV, and add that file
    [shazam] Download your library from Shazam's website as CSV, and add that file
   *[any] Export the playlist as CSV with a service such as TuneMyMusic and add that file, or paste lines like "Artist - Title"
}

## The names of playlists that have none of their own. They become the names of lists.

playlist-numbered = Playlist { $number }
# All the songs of the player's iTunes.
playlist-whole-library = Library
# All of a server's songs, or those that the player has given a star there. $server is its address.
server-part = { $part ->
    [library] All of { $server }
    [starred] Starred on { $server }
   *[playlist] A playlist on { $server }
}
server-part-signed-out = { $part ->
    [library] All of your server
    [starred] Starred on your server
   *[playlist] A playlist on your server
}

## Signing in to a music server. Each question is followed by its two buttons.

account-needs-password = Hunch needs your password for { $server }.
account-needs-new-password = Hunch needs your new password for { $server }.
account-incomplete = type your name and your password for that server
account-taken = you are signed in at that address already
# The Library is the tab of that name.
account-signed-out = you have signed out of that server. Sign in again in the Library
account-sign-out = Sign out of { $server }? Its lists stay, but will not play until you sign in again.
account-sign-out-yes = Sign out
account-sign-out-no = Stay
# The keyring is where the system keeps passwords.
account-password-kept = the keyring would not delete the password, so you are still signed in
# The first "it" is the password. Plain HTTP is not encrypted.
account-plain-http = If you typed it right, this server needs your password itself, and its address is plain HTTP. Others on the network could read the password. Send it all the same?
account-plain-http-yes = Send it
account-plain-http-no = Don't send
# "This one" is the server whose address the player is changing.
account-other-server = the server at that address has other songs than this one's lists. Sign in to it as another server

## What can go wrong with a music server

# "There" is the playlists that were ticked.
server-no-songs = the server has no songs there
# $service in the net-… messages of problems.ftl.
server-as-subject = the server
server-bad-address = That is not a server's address. It looks like https://music.example.org or http://nas:4533, with no name or password in it.
server-asleep = The server did not answer. Check that it is awake, and that its address and any certificate are right.
server-wrong-password = The server did not accept that name and password.
server-needs-password = This server needs the password itself, not a token made from it.
server-needs-api-key = This server wants an API key in place of your password. Make one in the server's own settings, and paste it as the password.
server-not-subsonic = There is no Subsonic server at that address. Check its port and its path.
server-not-allowed = The server does not let this account do that.
server-not-found = The server no longer has that.
server-too-many = The server has more than 200,000 songs. Add its playlists or starred songs instead.
server-not-working = The server is not working just now (HTTP { $status }). Try again later.
server-refused = The server refused the request (error { $code }).
# $cause is one of the sound-… messages.
server-unplayable = The server's file cannot be played: { $cause }.
