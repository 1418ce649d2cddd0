-- Replies have a file of their own, so that damage to them costs nothing.
DROP TABLE replies;

-- Each game has its own settings, and ignores the other's fields.
INSERT INTO documents SELECT 'song settings', json FROM documents WHERE name = 'settings';
UPDATE documents SET name = 'Wordle settings' WHERE name = 'settings';
-- A player who had covered the advice has chosen nudges. The others have yet to be asked.
UPDATE documents SET json = json_set(json, '$.help', 'nudges')
WHERE name = 'Wordle settings' AND CASE WHEN json_valid(json) THEN json ->> '$.covered' END;

-- The list of possible answers that a game is reviewed with. The update writes the new column into
-- every row, which a repair needs.
ALTER TABLE wordles ADD COLUMN answers TEXT NOT NULL DEFAULT 'today';
UPDATE wordles SET answers = iif(daily, 'today', 'classic');

-- A song's key in format 1 becomes its identity. store/identity.rs explains both.
ALTER TABLE rounds RENAME COLUMN key TO identity;
ALTER TABLE bans RENAME COLUMN key TO identity;
CREATE TABLE identities (match_key INTEGER PRIMARY KEY, identity INTEGER NOT NULL) STRICT;
INSERT INTO identities
SELECT key, key FROM (SELECT key FROM songs UNION SELECT identity FROM rounds UNION SELECT identity FROM bans);

DROP INDEX songs_by_name;
DROP INDEX songs_in_play;
DROP INDEX songs_missing;
-- migrations.rs copies the locations out of this table, and then drops it.
ALTER TABLE songs RENAME TO songs_1;
CREATE TABLE songs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    identity INTEGER NOT NULL,
    -- These two follow from the title rules, and are worked out again when the rules change.
    match_key INTEGER NOT NULL,
    name_key TEXT NOT NULL,
    title TEXT NOT NULL,
    artist TEXT NOT NULL,
    -- JSON: an array of names, as genres is.
    artists TEXT NOT NULL DEFAULT '[]',
    album TEXT,
    year INTEGER,
    genres TEXT NOT NULL DEFAULT '[]',
    seconds INTEGER,
    -- JSON: an array of {provider, id, details}, all of them text.
    recordings TEXT NOT NULL,
    -- It came from a playlist, so providers may be asked for it by name.
    by_name INTEGER NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,
    -- It could not be found when it was last wanted.
    missing INTEGER NOT NULL DEFAULT 0,
    UNIQUE (list, identity)
) STRICT;
INSERT INTO songs (id, list, identity, match_key, name_key, title, artist, seconds, by_name, removed, missing, recordings)
SELECT id, list, key, key, name_key, title, artist, seconds, source = 'entry', removed, missing, CASE source
    WHEN 'store' THEN json_array(json_object(
        'provider', 'itunes',
        'id', CAST(store_id AS TEXT),
        -- Patching leaves out the nulls.
        'details', json_patch('{}', json_object('preview', preview, 'artwork', artwork, 'link', link))
    ))
    ELSE '[]'
END FROM songs_1;
CREATE INDEX songs_by_name ON songs (list, name_key) WHERE NOT removed;
CREATE INDEX songs_in_play ON songs (list, identity, match_key, removed) WHERE NOT removed;
CREATE INDEX songs_missing ON songs (list) WHERE missing AND NOT removed;

ALTER TABLE files RENAME TO files_1;
CREATE TABLE files (
    list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    path BLOB NOT NULL,
    stamp INTEGER NOT NULL,
    identity INTEGER NOT NULL,
    -- Kept for files that name no artist, to know them again when they move.
    bytes INTEGER,
    -- The version of the tag reader. A rescan reads again what an older one has read.
    reader INTEGER NOT NULL,
    PRIMARY KEY (list, path)
) STRICT, WITHOUT ROWID;
INSERT INTO files SELECT list, path, stamp, key, NULL, 1 FROM files_1;
DROP TABLE files_1;
