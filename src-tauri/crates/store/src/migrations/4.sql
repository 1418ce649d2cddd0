-- What songs are searched and narrowed by. Like name_key, these follow from the title rules, and
-- deleting the rules' stamp has them worked out for every row. Each genre stands between two bars.
ALTER TABLE songs ADD COLUMN artist_key TEXT NOT NULL DEFAULT '';
ALTER TABLE songs ADD COLUMN album_key TEXT NOT NULL DEFAULT '';
ALTER TABLE songs ADD COLUMN genre_keys TEXT NOT NULL DEFAULT '';
UPDATE songs SET genre_keys = '';
DELETE FROM documents WHERE name = 'title rules';
-- It holds all that a search reads, so that a search never visits the rows.
DROP INDEX songs_by_name;
DROP INDEX songs_in_play;
CREATE INDEX songs_by_name
ON songs (list, name_key, artist_key, album_key, genre_keys, year, fame, film, identity, match_key, removed)
WHERE NOT removed;

-- An album in one file has a row for each of its songs.
ALTER TABLE files RENAME TO files_3;
CREATE TABLE files (
    list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    path BLOB NOT NULL,
    -- Where the song begins in the file, in milliseconds.
    start INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    identity INTEGER NOT NULL,
    -- Of its contents, to know it again when it moves. Null until it is next read.
    fingerprint INTEGER,
    -- The version of the tag reader. A rescan reads again what an older one has read.
    reader INTEGER NOT NULL,
    PRIMARY KEY (list, path, start)
) STRICT, WITHOUT ROWID;
INSERT INTO files SELECT list, path, 0, stamp, identity, NULL, reader FROM files_3;
DROP TABLE files_3;

-- The parts of music servers that a list is refreshed from. No password is ever stored.
CREATE TABLE feeds (
    account TEXT NOT NULL,
    part TEXT NOT NULL,
    list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    UNIQUE (list, account, part)
) STRICT;

-- The names that the player has given a song, in place of its source's.
CREATE TABLE corrections (
    identity INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    artist TEXT NOT NULL,
    -- Null leaves the year as the source has it, and 0 says that it has none.
    year INTEGER
) STRICT;
