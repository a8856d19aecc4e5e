-- Times are Unix milliseconds. A NULL expires_at means never.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    key_hash   BLOB UNIQUE,
    expires_at INTEGER
) STRICT;
CREATE INDEX players_expiring ON players (expires_at) WHERE expires_at IS NOT NULL;

-- The local player has no key, so no server can sign in as them.
INSERT INTO players (id) VALUES (0);

CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rules      TEXT NOT NULL,
    secret     TEXT NOT NULL,
    guesses    TEXT NOT NULL,
    status     TEXT NOT NULL,
    practice   INTEGER NOT NULL,
    hinted     INTEGER NOT NULL,
    puzzle     TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    expires_at INTEGER
) STRICT;
CREATE INDEX games_listed ON games (player, id);
CREATE INDEX games_unfinished ON games (player, id) WHERE status = 'in_progress';
CREATE INDEX games_expiring ON games (expires_at) WHERE expires_at IS NOT NULL;

-- Statistics of finished games, which outlast them.
CREATE TABLE tallies (
    player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board        TEXT NOT NULL,
    lost         INTEGER NOT NULL,
    distribution TEXT NOT NULL,
    points       INTEGER NOT NULL,
    best_score   INTEGER NOT NULL,
    streak       INTEGER NOT NULL,
    best_streak  INTEGER NOT NULL,
    hinted       INTEGER NOT NULL,
    PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;

CREATE TABLE challenges (
    id         TEXT PRIMARY KEY,
    maker      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rules      TEXT NOT NULL,
    secret     TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX challenges_listed ON challenges (maker, created_at);
CREATE INDEX challenges_expiring ON challenges (expires_at) WHERE expires_at IS NOT NULL;

-- A player's one try at a daily or a challenge, which outlasts its game.
CREATE TABLE attempts (
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    puzzle     TEXT NOT NULL,
    game       INTEGER NOT NULL,
    status     TEXT NOT NULL,
    guesses    INTEGER NOT NULL,
    counted    INTEGER NOT NULL,
    expires_at INTEGER,
    PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;
CREATE INDEX attempts_standings ON attempts (puzzle, status, guesses) WHERE counted;
CREATE INDEX attempts_expiring ON attempts (expires_at) WHERE expires_at IS NOT NULL;
