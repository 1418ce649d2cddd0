-- Hands what format 4 kept by identity on to the entries that part_songs.rs has made.

-- A pack may have lost a song to another's identity, and only a key is left of its names. The song
-- service bans the packs' songs of these keys, and deletes this document.
INSERT INTO documents
SELECT 'banned keys', json_group_array(match_key) FROM identities
WHERE identity IN (SELECT identity FROM bans JOIN identities USING (identity) GROUP BY identity HAVING count(*) > 1)
HAVING count(*) > 0;

INSERT OR IGNORE INTO bans (identity, title, artist)
SELECT new, parts.title, parts.artist FROM parts JOIN bans ON identity = old;
DELETE FROM bans WHERE EXISTS (SELECT 1 FROM parts WHERE old = identity AND parts.title = bans.title);

INSERT OR IGNORE INTO corrections
SELECT new, corrections.title, corrections.artist, year FROM parts JOIN corrections ON identity = old WHERE keeps_correction;
DELETE FROM corrections WHERE identity NOT IN (SELECT new FROM parts);

-- A round goes to the entry of its title, or else to a file that has been given another since.
UPDATE rounds SET identity = coalesce(
    (SELECT new FROM parts WHERE old = rounds.identity AND parts.title = rounds.title ORDER BY is_file DESC),
    (SELECT new FROM parts WHERE old = rounds.identity AND is_file),
    identity
);
UPDATE documents SET json = json_set(json, '$.song', CAST(parts.new AS TEXT)) FROM parts
WHERE name = 'daily song' AND CASE WHEN json_valid(json) THEN old = CAST(json ->> '$.song' AS INTEGER) END;

-- The song service reads the files once more, for their fingerprints and their own names.
INSERT INTO documents SELECT 'files are to be read again', 'true' WHERE EXISTS (SELECT 1 FROM files);

DROP TABLE parts;
DROP TABLE songs_4;
DROP TABLE files_4;
DROP TABLE identities;
