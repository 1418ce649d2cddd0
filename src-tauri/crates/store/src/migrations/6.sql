-- A board remembers which game in the stats it is, so no id may ever be given to a second game.
DROP INDEX one_wordle_a_day;
ALTER TABLE wordles RENAME TO wordles_5;
CREATE TABLE wordles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    daily INTEGER NOT NULL,
    day INTEGER NOT NULL,
    -- An answer for each board, with ? for one that was never known. Both are separated by spaces.
    answer TEXT NOT NULL,
    guesses TEXT NOT NULL,
    hard INTEGER NOT NULL,
    -- From 0 to 100, and the guesses that the colours saved. Both are null until the game is reviewed.
    skill REAL,
    luck REAL,
    -- The list of possible answers that it is reviewed with.
    answers TEXT NOT NULL DEFAULT 'today',
    -- Its format and language. English Wordle's name is empty.
    game TEXT NOT NULL DEFAULT '',
    -- JSON: for each guess, the colours that the player gave it on each board. All others are derived
    -- from the answers, as are all those of the games from before this format.
    colours TEXT NOT NULL DEFAULT '[]',
    -- From 0 to 99.
    luck_score INTEGER
) STRICT;
INSERT INTO wordles (id, daily, day, answer, guesses, hard, skill, luck, answers, game)
SELECT id, daily, day, answer, guesses, hard, skill, luck, answers, game FROM wordles_5;
DROP TABLE wordles_5;
CREATE UNIQUE INDEX one_wordle_a_day ON wordles (game, day) WHERE daily;

-- A day's answer is now read from its game, so that it moves and goes with that game.
DELETE FROM answers WHERE NOT confirmed AND (day, word) IN (SELECT day, answer FROM wordles WHERE daily AND game = '');
