-- A player may have each guess checked against the clues. A game is checked once that has stopped a guess.
ALTER TABLE players ADD COLUMN check_guesses BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE games ADD COLUMN checked BOOLEAN NOT NULL DEFAULT FALSE;

-- How many hints were read in the position after hints_turn guesses.
ALTER TABLE games ADD COLUMN hints_turn BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN hints_read BIGINT NOT NULL DEFAULT 0;
