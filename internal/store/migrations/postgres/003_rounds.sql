-- A round can be closed, and followed by another. Its request names the form that made it, so that a form sent twice makes one.
ALTER TABLE challenges ADD COLUMN closed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE challenges ADD COLUMN next_round TEXT NOT NULL DEFAULT '';
ALTER TABLE challenges ADD COLUMN request TEXT NOT NULL DEFAULT '';

-- What the maker of a round has done to a player's row. A stopped game is one that the maker ended.
ALTER TABLE entries ADD COLUMN renamed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE entries ADD COLUMN removed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE entries ADD COLUMN stopped BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE games ADD COLUMN stopped BOOLEAN NOT NULL DEFAULT FALSE;

-- A game keeps the title of its round.
ALTER TABLE games ADD COLUMN title TEXT NOT NULL DEFAULT '';
UPDATE games SET title = coalesce((SELECT title FROM challenges WHERE id = substr(games.competition, 11)), '') WHERE kind = 'round';

-- The join codes of deleted challenges, so that whoever comes late is not told to retype one.
CREATE TABLE deleted_challenges (
    join_code  TEXT PRIMARY KEY,
    expires_at BIGINT
);
CREATE INDEX deleted_challenges_expiring ON deleted_challenges (expires_at) WHERE expires_at IS NOT NULL;
