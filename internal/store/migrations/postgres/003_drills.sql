-- A mistake is judged once the coach has looked at its latest drill. One that was put right stays on file, so that it is not found again.
ALTER TABLE mistakes ADD COLUMN judged BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE mistakes ADD COLUMN retired_at BIGINT;
-- The habit that a drill was asked for.
ALTER TABLE games ADD COLUMN habit TEXT NOT NULL DEFAULT '';
