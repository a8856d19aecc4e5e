package line

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// calendarMonths is how many months of dailies are shown, ending with this one.
const calendarMonths = 3

func (l *gameLoop) showProgress(ctx context.Context) error {
	progress, err := l.Player.Progress(ctx, "")
	if err != nil {
		return err
	}
	l.say("\n" + report.Progress(l.Painter, progress))
	if progress.Mistakes > 0 {
		l.sayWrapped(words.MistakesWaiting(progress.Mistakes) + " Type drill to try one.")
	} else {
		l.say("Type puzzle to practise working a code out.")
	}
	return nil
}

// showCalendar leaves the choice of a date to a flag, since a 0 typed here is the boss key.
func (l *gameLoop) showCalendar(ctx context.Context) error {
	now, months := l.Now(), ""
	date := play.Today(now)
	for i := 0; i < calendarMonths && date != ""; i++ {
		calendar, err := play.NewCalendar(ctx, l.Player.Dailies, date, now)
		if err != nil {
			return err
		}
		months, date = "\n"+report.Calendar(l.Painter, calendar, "")+months, calendar.Previous
	}
	l.say(months + report.CalendarLegend(l.Painter) + "\n")
	l.sayWrapped("To play an earlier daily as practice, quit and run: codebreaker --date " + string(play.FirstDaily))
	return nil
}
