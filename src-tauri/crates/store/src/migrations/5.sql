-- The names of the players on the host's device become a document of their own. They were kept with
-- the party, and before there was one, in the song settings' rules.
INSERT OR IGNORE INTO documents
SELECT 'party players', names FROM (
    SELECT name, CASE
        WHEN NOT json_valid(json) THEN NULL
        WHEN name = 'party' THEN json -> '$.own_names'
        WHEN name = 'song settings' THEN json -> '$.rules.players'
    END AS names FROM documents
) WHERE names NOT NULL ORDER BY name != 'party';

UPDATE documents SET json = json_remove(json, '$.own_names') WHERE name = 'party' AND json_valid(json);

-- The mode, the rounds and strictness move out of the rules, to stand beside the other settings.
UPDATE documents SET json = json_remove(json_patch(json, json -> '$.rules'), '$.rules', '$.players')
WHERE name = 'song settings' AND CASE WHEN json_valid(json) THEN json_type(json, '$.rules') = 'object' END;

-- A row of songs becomes one entry: one file, one recording or one line of a playlist, under its own names.
-- Entries that have the same match_key are copies of one song. part_songs.rs fills the new tables from
-- the old ones, and then drops those.
DROP INDEX songs_by_name;
DROP INDEX songs_missing;
ALTER TABLE songs RENAME TO songs_4;
CREATE TABLE songs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    -- It stays when the names change. Bans, rounds and corrections hold on to it.
    identity INTEGER NOT NULL,
    -- These five follow from the names, and are worked out again when the title rules change.
    match_key INTEGER NOT NULL DEFAULT 0,
    name_key TEXT NOT NULL DEFAULT '',
    artist_key TEXT NOT NULL DEFAULT '',
    album_key TEXT NOT NULL DEFAULT '',
    genre_keys TEXT NOT NULL DEFAULT '',
    title TEXT NOT NULL,
    artist TEXT NOT NULL,
    -- JSON: an array of names, as genres is.
    artists TEXT NOT NULL DEFAULT '[]',
    album TEXT,
    album_artist TEXT,
    year INTEGER,
    genres TEXT NOT NULL DEFAULT '[]',
    seconds INTEGER,
    fame INTEGER,
    film TEXT,
    explicit INTEGER NOT NULL DEFAULT 0,
    -- JSON: {provider, id, details}, all of them text. Null if a pack or a playlist only names the song.
    recording TEXT,
    -- It came from a playlist, so providers may be asked for it by name. found is what a shop then had.
    by_name INTEGER NOT NULL,
    found TEXT,
    -- The account and the part of the server that it came from, with a slash between them.
    feed TEXT,
    -- 1 if the player has removed it, and 2 if they have dropped the folder or the feed that it came from.
    removed INTEGER NOT NULL DEFAULT 0,
    -- 0 is ready, 1 has not been looked up, 2 is explicit, and 3 could not be found when it was last wanted.
    readiness INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX songs_by_name
ON songs (list, name_key, artist_key, album_key, genre_keys, year, fame, film, match_key, removed) WHERE NOT removed;
CREATE INDEX songs_by_key ON songs (list, match_key, removed, readiness);
CREATE INDEX songs_by_identity ON songs (identity);
CREATE INDEX songs_missing ON songs (list) WHERE readiness = 3 AND NOT removed;

ALTER TABLE files RENAME TO files_4;
CREATE TABLE files (
    list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    path BLOB NOT NULL,
    -- Its row of songs. A path has several if it is an album in one file, or if it has held other sound before.
    song INTEGER NOT NULL,
    -- Where the song begins in the file, in milliseconds.
    start INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    -- The fingerprint of its sound. Null until a Hunch of this format has read it.
    sound INTEGER,
    -- The version of the tag reader. A rescan reads again what an older one has read.
    reader INTEGER NOT NULL,
    -- A rescan has reported it as lost.
    gone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (list, path, song)
) STRICT, WITHOUT ROWID;
CREATE INDEX files_by_sound ON files (sound);

-- A root that the player has not picked is a drive below one that they have.
ALTER TABLE roots ADD COLUMN picked INTEGER NOT NULL DEFAULT 1;
-- A part that has been dropped from its list is kept for Undo.
ALTER TABLE roots ADD COLUMN dropped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE feeds ADD COLUMN dropped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE feeds ADD COLUMN name TEXT;
-- The last Refresh found no songs there.
ALTER TABLE feeds ADD COLUMN gone INTEGER NOT NULL DEFAULT 0;
-- JSON: what the last scan or Refresh had to say. The next one says only what is new.
ALTER TABLE lists ADD COLUMN remarks TEXT NOT NULL DEFAULT '[]';

-- A ban or a round also holds for every copy of its song, which this key finds.
ALTER TABLE bans ADD COLUMN match_key INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN match_key INTEGER NOT NULL DEFAULT 0;
CREATE INDEX rounds_by_identity ON rounds (identity);
-- Deleting the rules' stamp has every key worked out.
DELETE FROM documents WHERE name = 'title rules';
