-- Who is playing is now a choice of its own, and the Daily is started by itself.
UPDATE documents SET json = json_set(json, '$.isParty', json(iif(json ->> 'mode' = 'party', 'true', 'false')), '$.mode', 'classic')
WHERE name = 'song settings' AND json_valid(json) AND json ->> 'mode' IN ('party', 'daily');

-- An unfinished daily song is kept as any unfinished game is.
UPDATE documents SET json = json_object(
    'day', json -> 'day',
    'choice', 'daily',
    'plan', json_object(
        'lists', json -> 'lists',
        'selection', json_object('daily', json -> 'day'),
        'rules', json_object('mode', 'daily')),
    'played', json_array(),
    'links', json_array(),
    'round', json_array(json -> 'song', json -> 'spent'))
WHERE name = 'daily song' AND json_valid(json) AND json -> 'spent' NOT NULL;

UPDATE lists SET name = 'Traditional and classical tunes' WHERE id = 1;

-- The default music. It takes the tunes' place unless those have been played or mixed with other music.
-- The song service fills its list when it is first wanted.
INSERT INTO lists (id, name, pack, chosen) VALUES (0, 'Hits for all ages', 'hits',
    NOT EXISTS (SELECT 1 FROM rounds) AND NOT EXISTS (SELECT 1 FROM lists WHERE id != 1 AND chosen AND NOT deleted));
UPDATE lists SET chosen = 0 WHERE id = 1 AND (SELECT chosen FROM lists WHERE id = 0);

-- A party is now kept as its moves. The scores that it has become opening moves.
UPDATE documents SET json = json_set(json, '$.record.has_final', json('true'), '$.record.moves', json((
    SELECT json_group_array(json_object('opening', json_object('member', value ->> 'id', 'points', value ->> 'points')))
    FROM json_each(documents.json, '$.record.roster.members') WHERE value ->> 'points' > 0)))
WHERE name = 'party' AND json_valid(json) AND json -> 'record' NOT NULL;
