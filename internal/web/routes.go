package web

import (
	"maps"

	"codebreaker.example/codebreaker.git/internal/course"
)

// A handler answers one request. An error becomes a page that tells of it.
type handler func(*visit) error

// routes gives every page and form of the site, by its [http.ServeMux] pattern.
func routes(config Config) map[string]handler {
	all := map[string]handler{
		"GET /{$}":             (*visit).home,
		"GET /welcome":         (*visit).welcome,
		"POST /welcome-puzzle": (*visit).startWelcomePuzzle,
		"GET /about":           (*visit).about,
		"GET /robots.txt":      (*visit).robots,
		"/":                    (*visit).redirectToTrimmed,

		"GET /new":                 (*visit).chooseGame,
		"GET /games":               (*visit).showGames,
		"POST /games":              (*visit).startGame,
		"GET /games/{id}":          (*visit).showGame,
		"POST /games/{id}":         (*visit).move,
		"GET /games/{id}/review":   (*visit).review,
		"POST /games/{id}/retries": (*visit).retry,
		"GET /games/{id}/round":    (*visit).showRoundNote,
		"POST /symbols":            (*visit).parseSymbols,

		"GET /daily":           dailyCode.show,
		"POST /daily":          (*visit).startDaily,
		"POST /daily/calendar": dailyCode.open,
		"GET /daily/puzzle":    dailyPuzzle.show,
		"POST /daily/puzzle":   dailyPuzzle.open,

		"GET /learn":         (*visit).learn,
		"GET /progress":      (*visit).showProgress,
		"GET /puzzles":       (*visit).choosePuzzle,
		"POST /puzzles":      (*visit).startPuzzle,
		"GET /puzzles/sheet": (*visit).showSheet,
		"GET /ladder":        (*visit).showLadder,
		"POST /ladder":       (*visit).startRung,
		"POST /drills":       (*visit).startDrill,

		"GET /match":      (*visit).resumeMatch,
		"POST /match":     (*visit).moveInMatch,
		"GET /match/new":  (*visit).newMatch,
		"POST /match/new": (*visit).startMatch,

		"GET /teachers":  (*visit).teachers,
		"POST /teachers": (*visit).teachers,

		"GET /with/{token...}":  (*visit).showLink,
		"POST /with/{token...}": (*visit).startLink,

		"GET /challenge":                       forFriends((*visit).composeChallenge),
		"POST /challenge":                      forFriends((*visit).setChallenge),
		"GET /round":                           forOthers((*visit).newRound),
		"POST /round":                          forOthers((*visit).startRound),
		"GET /join":                            forOthers((*visit).join),
		"GET /join/{code}":                     forOthers((*visit).join),
		"GET /c/{id}":                          (*visit).showChallenge,
		"POST /c/{id}":                         (*visit).startChallenge,
		"GET /c/{id}/projector":                forMaker((*visit).projector),
		"GET /c/{id}/players/{number}":         forMaker((*visit).showParticipant),
		"POST /c/{id}/players/{number}":        forMaker((*visit).renameParticipant),
		"POST /c/{id}/players/{number}/remove": forMaker((*visit).removeParticipant),
		"GET /c/{id}/lesson":                   forMaker((*visit).classHabit),
		"POST /c/{id}/close":                   forMaker((*visit).closeChallenge),
		"POST /c/{id}/next":                    forMaker((*visit).startNextRound),
		"GET /c/{id}/results.csv":              forMaker((*visit).downloadResults),
		"POST /c/{id}/delete":                  forMaker((*visit).deleteChallenge),

		"POST /account/sign-in":             withKeys((*visit).signIn),
		"POST /account/sign-out":            withKeys((*visit).signOut),
		"GET /account/key":                  withKeys((*visit).offerKey),
		"POST /account/key":                 withKeys((*visit).replaceKey),
		"POST /account/delete":              withKeys((*visit).deletePlayer),
		"POST /account/link":                withKeys((*visit).makeSignInLink),
		"GET " + signInLinkPath + "{token}": withKeys((*visit).openSignInLink),
		"GET /account/export":               (*visit).exportGames,
		"POST /account/import":              (*visit).importGames,
	}
	for _, lesson := range course.Lessons() {
		all["GET "+lesson.Path()] = withLesson(lesson, (*visit).showLesson)
		all["POST "+lesson.Path()] = withLesson(lesson, (*visit).moveInLesson)
	}
	if !config.NoAssistant {
		all["GET /assistant"] = (*visit).assistant
	}
	if config.Reference != nil {
		maps.Copy(all, map[string]handler{
			"GET /geeks":            (*visit).geeks,
			"GET /geeks/api":        (*visit).reference,
			"GET /source/{path...}": (*visit).source,
		})
	}
	return all
}
