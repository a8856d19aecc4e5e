-- A competition is a daily or a challenge, and a category is the boards that a tally covers.
ALTER TABLE games RENAME COLUMN puzzle TO competition;
ALTER TABLE attempts RENAME COLUMN puzzle TO competition;
ALTER TABLE tallies RENAME COLUMN board TO category;

-- A game has one kind, and may start with some of its guesses given.
ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT 'ranked';
ALTER TABLE games ADD COLUMN given INTEGER NOT NULL DEFAULT 0;
UPDATE games SET kind = CASE
    WHEN competition LIKE 'daily/%' THEN 'daily'
    WHEN competition LIKE 'challenge/%' THEN 'challenge'
    ELSE 'practice'
END WHERE practice OR competition <> '';
ALTER TABLE games DROP COLUMN practice;
