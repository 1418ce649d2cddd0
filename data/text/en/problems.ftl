### What can go wrong, in both games.
### A message that begins with a small letter is a cause. It may follow a colon, and where it stands alone it is
### given a capital and a full stop. So it has neither, unless its first word always has a capital.

## Files

file-missing = there is no such file or folder
file-forbidden = Hunch does not have permission
disk-full = the disk is full
disk-read-only = the disk is read-only
file-is-folder = it is a folder
file-too-large = the file is larger than 1 GB
file-is-document = it is a spreadsheet, document or archive, not plain text. Save it as CSV or text first
file-is-binary = it is not a text file, or is damaged. If it holds text, save it again as UTF-8
file-unusable = “{ $name }” could not be used: { $cause }
file-not-opened = the file could not be opened: { $cause }
# The titles of the system's file dialogs.
picker-save = Save as
save-over-own-data = nothing was saved: Hunch keeps its own data there. Choose another place
save-not-read-back = the file is not saved: it did not read back whole. Try another place
save-failed = the file could not be saved: { $cause }
link-not-opened = the link could not be opened: { $cause }
dialog-open = close the dialog that is open first
picker-word-file-title = Open a word file
picker-backup-title = Restore a backup
picker-music-title = Add songs or playlists
picker-folder-title = Add a folder of music
file-named-cause = “{ $name }”: { $cause }

## The network. $service is the subject: iTunes, Deezer, the NYT or your server.

net-offline = { $service } could not be reached. Check your connection
net-timed-out = { $service } took too long to answer
net-broken = { $service } broke off its answer
net-too-big = { $service } sent far more than expected
net-elsewhere = { $service } pointed to an address that Hunch does not use

## Saved data and backups. $cause and $outcome are whole sentences, unless they follow a colon.

store-full = Hunch could not save, as the disk is full.
store-read-only = Hunch could not save, as it cannot write to its data folder.
store-busy = Another program is using Hunch's saved data.
store-newer = Your saved data is from a newer Hunch, which this one cannot read or change.
store-damaged = Hunch's saved data is damaged.
store-not-a-backup = That is not a Hunch backup, or nothing in it can be read.
store-newer-backup = That backup is from a newer Hunch. Update Hunch to restore it.
store-gone = That list, song or game is no longer there.
store-unreadable-backup = The backup could not be read: { $cause }.
store-failed = Hunch's saved data could not be read or written: { $cause }.
store-set-aside = What Hunch saved as “{ $name }” could not be read, so that starts afresh. The old copy is still in your data.
store-in-memory = { $cause } You can play, but nothing will be kept meanwhile. The data is in { $folder }.
repair-nothing-lost = All of it could still be read, so nothing was lost.
repair-missing = The file with Hunch's saved data was missing. { $outcome }
repair-damaged = Hunch's saved data was damaged. { $outcome } The damaged file is kept in the data folder as { $name }.
repair-not-replaced = Hunch's saved data was damaged, and its file could not be replaced. { $outcome }
# $subjects is a list of the subject-… messages.
repair-partly-read = Some or all of your { $subjects } could not be read. If you have a backup, restore it in Settings.
repair-none-read = None of your lists or stats could be read. If you have a backup, restore it in Settings.
repair-gone-back = It is back as it was at { $time } on { $date }, and any later changes are lost.
repair-partly-gone-back = It is back as it was at { $time } on { $date }, and any later changes to your { $subjects } are lost.
subject-settings = settings
subject-unfinished-games = unfinished games
subject-wordle-stats = Wordle stats
subject-past-wordle-answers = past Wordle answers
subject-song-lists = song lists
subject-song-corrections = song corrections
subject-song-stats = song stats
subject-banned-songs = banned songs
backup-not-made = No backup was made. { $cause }
backup-not-restored = Nothing was restored. { $cause }
backup-damaged = That backup is damaged: some or all of its { $subjects } cannot be read. Replace what you have now with the rest?
# start-ends-game, backup-ends-party or both follow this question. They may follow backup-damaged too.
backup-replace = Replace what you have now with that backup?
backup-ends-party = The party that is under way will end.
backup-restore-anyway = Restore it

## Requests from the page

request-too-large = that is too much text: the limit is { $megabytes } MB
request-bad-argument = the argument `{ $name }` cannot be used: { $cause }
request-unknown = there is no command `{ $name }`
request-crashed = something went wrong in Hunch. Its log has the details
