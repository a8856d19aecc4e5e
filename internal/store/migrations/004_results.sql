-- What a finished game leaves for life: see history.Result. Its game is 0 if that was never in this store.
-- Where it came by an import, imported is the player's revision at the time. A grade is JSON.
CREATE TABLE results (
    player      BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at  BIGINT NOT NULL,
    fingerprint BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    tie         BIGINT NOT NULL,
    game        BIGINT NOT NULL,
    imported    BIGINT NOT NULL,
    kind        TEXT NOT NULL,
    category    TEXT NOT NULL,
    rules       TEXT NOT NULL,
    level       BIGINT NOT NULL,
    date        TEXT COLLATE "C" NOT NULL,
    mistake     TEXT NOT NULL,
    guesses     BIGINT NOT NULL,
    won_in      BIGINT NOT NULL,
    score       BIGINT NOT NULL,
    hinted      BOOLEAN NOT NULL,
    gave_up     BOOLEAN NOT NULL,
    checked     BOOLEAN NOT NULL,
    judged      BOOLEAN NOT NULL,
    passed      BOOLEAN NOT NULL,
    grade       TEXT,
    in_balance  BOOLEAN NOT NULL,
    streak      BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    PRIMARY KEY (player, created_at, fingerprint)
) STRICT;
CREATE INDEX results_in_order ON results (player, finished_at, tie, created_at, fingerprint);
CREATE INDEX results_of_kind ON results (player, kind, finished_at, tie, created_at, fingerprint);
CREATE INDEX results_of_game ON results (player, game);
CREATE INDEX results_graded ON results (player, category, finished_at, tie, created_at, fingerprint) WHERE grade IS NOT NULL;
CREATE INDEX results_dated ON results (player, date) WHERE date <> '';
CREATE INDEX results_drilled ON results (player, mistake) WHERE mistake <> '';
CREATE INDEX results_unjudged ON results (player, kind, game) WHERE kind = 'drill' AND NOT judged;

-- The revision counts changes to the player's results. The totals are a cache of those that finished by totals_until.
ALTER TABLE players ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN totals TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN totals_until BIGINT NOT NULL DEFAULT 0;

-- Games are listed by when they began, since an import gives old games new ids.
DROP INDEX games_listed;
DROP INDEX games_unfinished;
DROP INDEX games_puzzles;
CREATE INDEX games_listed ON games (player, created_at, id);
CREATE INDEX games_unfinished ON games (player, created_at, id) WHERE status = 'in_progress';

-- The position that a drill serves back.
ALTER TABLE games ADD COLUMN mistake TEXT NOT NULL DEFAULT '';
UPDATE games SET mistake = m.rules || '/' || m.secret || '/' || m.guesses FROM mistakes AS m WHERE m.drill = games.id;

-- The token of the link that a game was started from, and the name that its player gave.
ALTER TABLE games ADD COLUMN link TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN player_name TEXT NOT NULL DEFAULT '';
CREATE INDEX games_linked ON games (player, link) WHERE link <> '';

-- Rounds that follow each other are a series, which has the id of its first, and are numbered from 1.
ALTER TABLE challenges ADD COLUMN series TEXT NOT NULL DEFAULT '';
ALTER TABLE challenges ADD COLUMN number BIGINT NOT NULL DEFAULT 1;
WITH RECURSIVE chain (id, series, number) AS (
    SELECT id, id, 1 FROM (SELECT id FROM challenges EXCEPT SELECT next_round FROM challenges) AS firsts
    UNION ALL SELECT next_round, chain.series, chain.number + 1 FROM chain JOIN challenges USING (id)
)
UPDATE challenges SET series = chain.series, number = chain.number FROM chain WHERE chain.id = challenges.id;
ALTER TABLE challenges DROP COLUMN next_round;
CREATE INDEX challenges_series ON challenges (series, number);

-- The rest of this migration needs SHA-256, so it is in upgrade.go. That fills results, and drops what they replace.
