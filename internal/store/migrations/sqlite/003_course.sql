-- A lesson of the course that a player has done, or has begun to play games for.
CREATE TABLE lessons (
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    lesson   TEXT NOT NULL,
    begun_at INTEGER NOT NULL,
    done     INTEGER NOT NULL,
    PRIMARY KEY (player, lesson)
) STRICT, WITHOUT ROWID;
