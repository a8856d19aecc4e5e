-- A player may have each guess checked against the clues. A game is checked once that has stopped a guess.
ALTER TABLE players ADD COLUMN check_guesses INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE games ADD COLUMN checked INTEGER NOT NULL DEFAULT FALSE;

-- How many hints were read in the position after hints_turn guesses.
ALTER TABLE games ADD COLUMN hints_turn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN hints_read INTEGER NOT NULL DEFAULT 0;
