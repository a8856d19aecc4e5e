package store

import "time"

// A Lesson is a player's record of one lesson of the course.
type Lesson struct {
	ID      string
	BegunAt time.Time
	Done    bool
}

// Lessons lists the lessons that a player has begun or done.
func (v View) Lessons(player PlayerID) ([]Lesson, error) {
	return all(v, func(rows Scanner) (l Lesson, err error) {
		err = rows.Scan(&l.ID, instant{&l.BegunAt}, &l.Done)
		return l, err
	}, `SELECT lesson, begun_at, done FROM lessons WHERE player = $1`, player)
}

// AddLesson files a lesson. One that is on file keeps its earliest beginning, and once done it stays done.
func (tx Tx) AddLesson(player PlayerID, l Lesson) error {
	return tx.exec(`INSERT INTO lessons (player, lesson, begun_at, done) VALUES ($1, $2, $3, $4) ON CONFLICT (player, lesson)
		DO UPDATE SET done = lessons.done OR $4, begun_at = CASE WHEN $3 < lessons.begun_at THEN $3 ELSE lessons.begun_at END`,
		player, l.ID, millis(l.BegunAt), l.Done)
}
