-- A lesson of the course that a player has done, or has begun to play games for.
CREATE TABLE lessons (
    player   BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    lesson   TEXT NOT NULL,
    begun_at BIGINT NOT NULL,
    done     BOOLEAN NOT NULL,
    PRIMARY KEY (player, lesson)
) STRICT, WITHOUT ROWID;

-- A player may have each guess checked against the clues. A game is checked once that has stopped a guess.
ALTER TABLE players ADD COLUMN check_guesses BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE games ADD COLUMN checked BOOLEAN NOT NULL DEFAULT FALSE;

-- How many hints were read in the position after hints_turn guesses.
ALTER TABLE games ADD COLUMN hints_turn BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN hints_read BIGINT NOT NULL DEFAULT 0;

-- A mistake is judged once the coach has looked at its latest drill. One that was put right stays on file, so that it is not found again.
ALTER TABLE mistakes ADD COLUMN judged BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE mistakes ADD COLUMN retired_at BIGINT;
-- The habit that a drill was asked for.
ALTER TABLE games ADD COLUMN habit TEXT NOT NULL DEFAULT '';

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
) STRICT, WITHOUT ROWID;
CREATE INDEX deleted_challenges_expiring ON deleted_challenges (expires_at) WHERE expires_at IS NOT NULL;
