PRAGMA application_id = 0x48554E43;

-- Settings, the Solve board, the practice game and the user's word list, each as JSON.
CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    chosen INTEGER NOT NULL DEFAULT 0,
    -- A deleted list is kept for undo until another is deleted.
    deleted INTEGER NOT NULL DEFAULT 0,
    -- Counted at each change, so that showing a list never walks it.
    songs INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO lists (id, name, chosen) VALUES (1, 'Starter pack', 1);

CREATE TABLE songs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    key INTEGER NOT NULL,
    name_key TEXT NOT NULL,
    title TEXT NOT NULL,
    artist TEXT NOT NULL,
    seconds INTEGER,
    -- 'starter', 'store', 'file' or 'entry'.
    source TEXT NOT NULL,
    -- A path's bytes, or a starter tune's name.
    location BLOB,
    store_id INTEGER,
    preview TEXT,
    artwork TEXT,
    link TEXT,
    removed INTEGER NOT NULL DEFAULT 0,
    -- It could not be found when it was last wanted.
    missing INTEGER NOT NULL DEFAULT 0,
    UNIQUE (list, key)
) STRICT;
CREATE INDEX songs_by_name ON songs (list, name_key) WHERE NOT removed;
CREATE INDEX songs_in_play ON songs (list, key, removed) WHERE NOT removed;
CREATE INDEX songs_missing ON songs (list) WHERE missing AND NOT removed;

-- What a rescan of a list looks at, and what it found there last time.
CREATE TABLE roots (
    list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    path BLOB NOT NULL,
    PRIMARY KEY (list, path)
) STRICT, WITHOUT ROWID;
CREATE TABLE files (
    list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    path BLOB NOT NULL,
    stamp INTEGER NOT NULL,
    key INTEGER NOT NULL,
    PRIMARY KEY (list, path)
) STRICT, WITHOUT ROWID;

-- Days, here and below, are counted from 2021-06-19, as Wordle numbers its puzzles.
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    key INTEGER NOT NULL,
    title TEXT NOT NULL,
    artist TEXT NOT NULL,
    -- Null if the player left the game: the song was heard, but neither named nor missed.
    won INTEGER,
    millis INTEGER NOT NULL
) STRICT;
CREATE TABLE bans (key INTEGER PRIMARY KEY, title TEXT NOT NULL, artist TEXT NOT NULL) STRICT;
CREATE TABLE dailies (
    day INTEGER NOT NULL,
    -- The ids of the lists played, as JSON.
    lists TEXT NOT NULL,
    won INTEGER NOT NULL,
    squares TEXT NOT NULL,
    UNIQUE (day, lists)
) STRICT;

-- Apple's JSON. Never audio.
CREATE TABLE replies (url TEXT PRIMARY KEY, fetched INTEGER NOT NULL, body BLOB NOT NULL) STRICT;

-- Confirmed answers are the NYT's. The others come from finished boards.
CREATE TABLE answers (day INTEGER PRIMARY KEY, word TEXT NOT NULL, confirmed INTEGER NOT NULL) STRICT;
CREATE TABLE wordles (
    id INTEGER PRIMARY KEY,
    daily INTEGER NOT NULL,
    day INTEGER NOT NULL,
    answer TEXT NOT NULL,
    -- Separated by spaces.
    guesses TEXT NOT NULL,
    hard INTEGER NOT NULL,
    skill REAL,
    luck REAL
) STRICT;
CREATE UNIQUE INDEX one_wordle_a_day ON wordles (day) WHERE daily;
