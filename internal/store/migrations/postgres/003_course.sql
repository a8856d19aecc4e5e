-- A lesson of the course that a player has done, or has begun to play games for.
CREATE TABLE lessons (
    player   BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    lesson   TEXT NOT NULL,
    begun_at BIGINT NOT NULL,
    done     BOOLEAN NOT NULL,
    PRIMARY KEY (player, lesson)
);
