-- Each language and each game of several boards has its own stats. English Wordle's name is empty.
-- A game of several boards has its answers separated by spaces, with ? for one that was never known.
-- The update writes the new column into every row, which a repair needs.
ALTER TABLE wordles ADD COLUMN game TEXT NOT NULL DEFAULT '';
UPDATE wordles SET game = '';
DROP INDEX one_wordle_a_day;
CREATE UNIQUE INDEX one_wordle_a_day ON wordles (game, day) WHERE daily;

-- A pack becomes a list when it is first played or ticked. This is its name among the bundled packs.
ALTER TABLE lists ADD COLUMN pack TEXT;
UPDATE lists SET pack = NULL;
-- Only a pack's songs have these. Fame is 1 for the best known, up to 3.
ALTER TABLE songs ADD COLUMN fame INTEGER;
ALTER TABLE songs ADD COLUMN film TEXT;
UPDATE songs SET fame = NULL;
