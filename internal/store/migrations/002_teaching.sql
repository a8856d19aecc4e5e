-- A competition is a daily or a challenge, and a category is the boards that a tally covers.
ALTER TABLE games RENAME COLUMN puzzle TO competition;
ALTER TABLE attempts RENAME COLUMN puzzle TO competition;
ALTER TABLE tallies RENAME COLUMN board TO category;

-- A game has one kind, and may start with some of its guesses given.
ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT 'ranked';
ALTER TABLE games ADD COLUMN given BIGINT NOT NULL DEFAULT 0;
UPDATE games SET kind = CASE
    WHEN competition LIKE 'daily/%' THEN 'daily'
    WHEN competition LIKE 'challenge/%' THEN 'challenge'
    ELSE 'practice'
END WHERE practice OR competition <> '';
ALTER TABLE games DROP COLUMN practice;

-- A round is a challenge with more options. Where its secret is empty, each player gets their own.
ALTER TABLE challenges ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE challenges ADD COLUMN names BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE challenges ADD COLUMN no_hints BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE challenges ADD COLUMN joined BIGINT NOT NULL DEFAULT 0;
CREATE INDEX challenges_join_code ON challenges (substr(id, 1, 6));
ALTER TABLE games ADD COLUMN no_hints BOOLEAN NOT NULL DEFAULT FALSE;

-- A player's row in the results of a challenge, which outlasts their game and them. Its expires_at is the game's.
CREATE TABLE entries (
    challenge  TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE,
    game       BIGINT NOT NULL,
    number     BIGINT NOT NULL,
    player     BIGINT REFERENCES players ON DELETE SET NULL,
    name       TEXT NOT NULL,
    status     TEXT NOT NULL,
    guesses    BIGINT NOT NULL,
    hinted     BOOLEAN NOT NULL,
    skill      DOUBLE PRECISION,
    expires_at BIGINT,
    PRIMARY KEY (challenge, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX entries_of_player ON entries (player);
INSERT INTO entries (challenge, game, number, player, name, status, guesses, hinted, expires_at)
    SELECT c.id, a.game, row_number() OVER (PARTITION BY c.id ORDER BY a.game), a.player, '', a.status, a.guesses,
        coalesce(g.hinted, NOT a.counted), coalesce(g.expires_at, c.expires_at)
    FROM attempts a JOIN challenges c ON c.id = substr(a.competition, 11) LEFT JOIN games g ON g.id = a.game
    WHERE a.competition LIKE 'challenge/%' AND a.player <> c.maker;
UPDATE challenges SET joined = (SELECT count(*) FROM entries WHERE challenge = challenges.id);

-- It names this store's cookies, which a browser also sends to other ports of the host.
INSERT INTO settings (name, value) VALUES ('store_id', left(md5(random()::text), 8));

-- Why a key stopped working, so that a browser that still has it can be told.
CREATE TABLE retired_keys (
    key_hash   BYTEA PRIMARY KEY,
    cause      TEXT NOT NULL,
    expires_at BIGINT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX retired_keys_expiring ON retired_keys (expires_at);

-- A link that signs in one more device. Only its token, which is not stored, can decrypt the key.
CREATE TABLE sign_in_links (
    player        BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    token_hash    BYTEA NOT NULL UNIQUE,
    encrypted_key BYTEA NOT NULL,
    used_by       TEXT NOT NULL,
    expires_at    BIGINT NOT NULL
) STRICT, WITHOUT ROWID;

-- What each finished game added to the tallies. It outlasts the game, so that no import or merge counts one twice.
CREATE TABLE finished_games (
    player      BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at  BIGINT NOT NULL,
    fingerprint BIGINT NOT NULL,
    game        BIGINT NOT NULL,
    imported    BOOLEAN NOT NULL,
    category    TEXT NOT NULL,
    won_in      BIGINT NOT NULL,
    score       BIGINT NOT NULL,
    hinted      BOOLEAN NOT NULL,
    PRIMARY KEY (player, created_at, fingerprint)
) STRICT, WITHOUT ROWID;
-- A game from before this table is known by the moment it began alone.
INSERT INTO finished_games SELECT player, created_at, 0, min(id), FALSE, '', 0, 0, FALSE
    FROM games WHERE status <> 'in_progress' GROUP BY player, created_at;

-- How a puzzle was made. Other games have level 0.
ALTER TABLE games ADD COLUMN level BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN level_chosen BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE games ADD COLUMN board_chosen BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX games_puzzles ON games (player, updated_at, id) WHERE kind = 'puzzle' AND status IN ('won', 'lost');
CREATE INDEX games_finished ON games (player, updated_at, id) WHERE status <> 'in_progress';

-- A game has a progress category once it has been played out, if it counts and had no hint.
-- A loss was played out if its number of guesses is the fourth word of its rules.
ALTER TABLE games ADD COLUMN progress_category TEXT;
UPDATE games SET progress_category = CASE replace(rules, ' hard', '')
    WHEN 'classic 4 6 10 repeats' THEN 'classic'
    WHEN 'rainbow 4 7 8 repeats positions' THEN 'rainbow'
    WHEN 'super 5 8 12 repeats' THEN 'super'
    WHEN 'bulls 4 10 10' THEN 'bulls'
    ELSE 'custom'
END WHERE kind IN ('ranked', 'daily') AND NOT hinted AND (status = 'won' OR status = 'lost' AND guesses <> ''
    AND rules || ' ' LIKE '% % % ' || (length(guesses) - length(replace(guesses, ' ', '')) + 1) || ' %');
CREATE INDEX games_progress ON games (player, progress_category, updated_at, id) WHERE progress_category IS NOT NULL;

-- The skill of a finished game, which outlasts it. Its faults are JSON: a habit and a loss for each weak guess.
CREATE TABLE grades (
    player      BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    category    TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    game        BIGINT NOT NULL,
    skill       DOUBLE PRECISION NOT NULL,
    faults      TEXT NOT NULL,
    PRIMARY KEY (player, category, finished_at, game)
) STRICT, WITHOUT ROWID;

-- A position in which a player guessed badly, until they do well in it. Its drill is the game that last served it, or 0.
CREATE TABLE mistakes (
    player  BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    rules   TEXT NOT NULL,
    secret  TEXT NOT NULL,
    guesses TEXT NOT NULL,
    habit   TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    drill   BIGINT NOT NULL,
    PRIMARY KEY (player, rules, secret, guesses)
) STRICT, WITHOUT ROWID;
