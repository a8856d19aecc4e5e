package web

import (
	"fmt"
	"html/template"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/match"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// funcs are the template functions that every site has.
var funcs = template.FuncMap{
	"reasoning":     drawReasoning,
	"code":          drawCode,
	"hiddenCode":    func(rules game.Rules) code { return make(code, rules.Pegs) },
	"palette":       palette,
	"count":         words.Count,
	"capital":       capital,
	"grouped":       words.Number,
	"percent":       words.Percent,
	"numbersFrom":   numbersFrom,
	"conflict":      words.Conflict,
	"remedies":      words.Remedies,
	"when":          when,
	"ordinal":       ordinal,
	"guesses":       words.Guesses,
	"guessesLeft":   words.GuessesLeft,
	"headline":      words.Headline,
	"exactMeans":    words.ExactMeans,
	"nearMeans":     words.NearMeans,
	"barsCaption":   text(words.BarsCaption),
	"hardRule":      text(words.HardRule),
	"solutionTitle": text(words.SolutionTitle),

	// Games and reviews
	"smallBoard":       game.Small,
	"rulesQuery":       rulesQuery,
	"sentence":         drawSentence,
	"leaving":          words.Leaving,
	"inc":              func(n int) int { return n + 1 },
	"codemaker":        text(words.Codemaker),
	"codes":            words.Codes,
	"boardName":        words.BoardName,
	"skill":            words.Skill,
	"gameSkill":        words.GameSkill,
	"recap":            words.Recap,
	"sum":              words.Sum,
	"luck":             words.Luck,
	"codesLeft":        words.CodesLeft,
	"codesLeftChart":   drawCodesLeft,
	"habitTitle":       words.HabitTitle,
	"reviewConclusion": words.ReviewConclusion,
	"reviewLegend":     text(words.ReviewLegend),
	"splitLegend":      text(words.SplitLegend),
	"outlookLegend":    text(words.OutlookLegend),

	// Dailies, puzzles, lessons and progress
	"levelAbout":      words.LevelAbout,
	"puzzleLevel":     play.DailyPuzzleLevel,
	"puzzleDayResult": words.PuzzleDayResult,
	"dayResult":       words.DayResult,
	"nextDaily":       words.NextDaily,
	"streak":          words.Streak,
	"stillCounts":     words.StillCounts,
	"noMistakes":      text(words.NoMistakes),
	"mistakesWaiting": words.MistakesWaiting,
	"spokenPartial":   spokenPartial,
	"split":           drawSplit,
	"scoreKeys":       func() []string { return []string{"exact", "near"} },
	"categories":      play.Categories,
	"outcome":         words.Outcome,
	"winRate":         words.WinRate,
	"averageScore":    words.AverageScore,
	"guessesToWin":    words.GuessesToWin,
	"skillBasis":      words.SkillBasis,
	"trend":           words.Trend,
	"noProgress":      words.NoProgress,
	"skillMeaning":    text(words.SkillMeaning),
	"habitsTitle":     text(words.HabitsTitle),
	"noHabits":        text(words.NoHabits),
	"habitCount":      words.HabitCount,
	"habitLesson":     habitLesson,

	// Playing with others
	"matchHeadline":     words.MatchHeadline,
	"matchDetail":       words.MatchDetail,
	"matchTurn":         words.MatchTurn,
	"matchScore":        words.MatchScore,
	"matchGiveUp":       words.MatchGiveUp,
	"matchBoard":        words.MatchBoard,
	"matchBoardName":    match.BoardName,
	"matchDefaultName":  match.DefaultName,
	"matchRules":        text(words.MatchRules),
	"challengeTitle":    words.ChallengeTitle,
	"challengeTerms":    words.ChallengeTerms,
	"makerSees":         words.MakerSees,
	"turnout":           words.Turnout,
	"chartOmits":        words.ChartOmits,
	"joinWindow":        words.JoinWindow,
	"linkReach":         words.LinkReach,
	"reachable":         play.Reachable,
	"challengeClosed":   words.ChallengeClosed,
	"closingWarning":    words.ClosingWarning,
	"standingBars":      standingBars,
	"playedRows":        drawRows,
	"levelName":         words.LevelName,
	"deviceRemoved":     text(words.DeviceRemoved),
	"participantName":   words.ParticipantName,
	"participantStatus": words.ParticipantStatus,
	"participantSkill":  words.ParticipantSkill,
	"ownGameLeftOut":    text(words.OwnGameLeftOut),
}

// text makes a template function of a constant.
func text(constant string) func() string { return func() string { return constant } }

// capital is [words.Capital] for any kind of text.
func capital(phrase any) string { return words.Capital(fmt.Sprint(phrase)) }

// ordinal names a place in a code: "2nd".
func ordinal(place int) string {
	return fmt.Sprint(place, [...]string{1: "st", 2: "nd", 3: "rd", 4: "th"}[min(place, 4)])
}

// numbersFrom lists the numbers from first to last.
func numbersFrom(first, last int) (numbers []int) {
	for n := first; n <= last; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// when dates a moment by the player's own clock: "today", "yesterday", "3 Jan".
func when(then, now time.Time) string {
	then = then.In(now.Location())
	switch play.Today(then) {
	case play.Today(now):
		return "today"
	case play.Today(now.AddDate(0, 0, -1)):
		return "yesterday"
	default:
		return then.Format("2 Jan")
	}
}
