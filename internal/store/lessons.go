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

// joinLessons ends an insert into lessons. A lesson on file keeps its earliest beginning, and once done it stays done.
const joinLessons = ` ON CONFLICT (player, lesson) DO UPDATE SET done = lessons.done OR excluded.done,
	begun_at = CASE WHEN excluded.begun_at < lessons.begun_at THEN excluded.begun_at ELSE lessons.begun_at END`

// AddLesson files a lesson, or adds to its record.
func (tx Tx) AddLesson(player PlayerID, l Lesson) error {
	return tx.exec(`INSERT INTO lessons (player, lesson, begun_at, done) VALUES ($1, $2, $3, $4)`+joinLessons,
		player, l.ID, millis(l.BegunAt), l.Done)
}
