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
