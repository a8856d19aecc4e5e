package store

import (
	"encoding/json"
	"time"
)

// A Grade is the coach's opinion of a finished game. It outlasts the game.
type Grade struct {
	Category   string
	FinishedAt time.Time
	Game       GameID
	Skill      float64
	Faults     []Fault
}

// A Fault is a guess that showed a habit.
type Fault struct {
	Habit string  `json:"habit"`
	Loss  float64 `json:"loss"` // the skill that it gave away, out of 100
}

const selectGrades = `SELECT category, finished_at, game, skill, faults FROM grades `

func scanGrade(rows Scanner) (g Grade, err error) {
	var faults []byte
	if err := rows.Scan(&g.Category, instant{&g.FinishedAt}, &g.Game, &g.Skill, &faults); err != nil {
		return g, err
	}
	err = json.Unmarshal(faults, &g.Faults)
	return g, err
}

// AddGrade files a grade, and reports whether it is new. A grade already on file stays as it is.
func (tx Tx) AddGrade(player PlayerID, g Grade) (added bool, err error) {
	faults, err := json.Marshal(append([]Fault{}, g.Faults...))
	if err != nil {
		return false, err
	}
	changed, err := tx.change(`INSERT INTO grades (player, category, finished_at, game, skill, faults)
		VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`,
		player, g.Category, millis(g.FinishedAt), g.Game, g.Skill, string(faults))
	return changed > 0, err
}

// GradeOf finds the grade of a game.
func (v View) GradeOf(g Game) (Grade, error) {
	return one(v, scanGrade, selectGrades+`WHERE player = $1 AND category = $2 AND finished_at = $3 AND game = $4`,
		g.Player, g.Rules.Name(), millis(g.UpdatedAt), g.ID)
}

// Grades lists a player's newest grades in a category, newest first.
func (v View) Grades(player PlayerID, category string, limit int) ([]Grade, error) {
	return all(v, scanGrade, selectGrades+`WHERE player = $1 AND category = $2 ORDER BY finished_at DESC, game DESC LIMIT $3`,
		player, category, limit)
}

// GradesAfter lists a page of a player's grades, by category and then oldest first, from after a given one.
func (v View) GradesAfter(player PlayerID, after Grade, limit int) ([]Grade, error) {
	return all(v, scanGrade, selectGrades+`WHERE player = $1 AND (category, finished_at, game) > ($2, $3, $4)
		ORDER BY category, finished_at, game LIMIT $5`, player, after.Category, after.FinishedAt.UnixMilli(), after.Game, limit)
}

// ProgressGames lists a player's newest games in a category that [Game.ShowsProgress], graded or not, the last finished first.
func (v View) ProgressGames(player PlayerID, now time.Time, category string, limit int) ([]Game, error) {
	return all(v, scanGame, selectGames+`WHERE player = $1 AND`+kept+`AND progress_category = $3
		ORDER BY updated_at DESC, id DESC LIMIT $4`, player, millis(now), category, limit)
}

// LastProgress is when a player last finished a game of a category that [Game.ShowsProgress], or the zero time.
func (v View) LastProgress(player PlayerID, now time.Time, category string) (last time.Time, err error) {
	games, err := v.ProgressGames(player, now, category, 1)
	if err != nil {
		return last, err
	}
	if len(games) > 0 {
		last = games[0].UpdatedAt
	}
	grades, err := v.Grades(player, category, 1)
	if len(grades) > 0 && grades[0].FinishedAt.After(last) {
		last = grades[0].FinishedAt
	}
	return last, err
}
