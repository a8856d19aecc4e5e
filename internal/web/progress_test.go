package web_test

import (
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// playCarelessly wins a classic game after trying one colour at a time, which is a habit.
func (s *site) playCarelessly(key string, wasted int) string {
	s.advanceClock(time.Hour)
	address := s.startGame(key, play.Setup{Rules: game.Classic()})
	secret := string(s.storedGame(key, address).Secret)
	for _, symbol := range strings.Replace("ABCDEF", secret[:1], "", 1)[:wasted] {
		must(s.account(key).Guess(s.t.Context(), path.Base(address), strings.Repeat(string(symbol), 4)))
	}
	return s.finish(key, address, 1)
}

// printedPuzzles gives the markup of a sheet's puzzles, without their answers.
func (p page) printedPuzzles() string { return p.all(`(?s)id="puzzles"(.*)id="answers"`)[0] }

func TestProgressChartsGamesAndLeadsToPractice(t *testing.T) {
	v := newSite(t).player()
	v.get("/progress").want(http.StatusOK, "No classic games to grade yet")
	equal(t, "where a drill leads with no mistakes", v.post("/drills", "").want(http.StatusOK, "no drills waiting").address, "/puzzles")
	for range 3 {
		v.playCarelessly(v.key(), 1)
	}
	p := v.get("/progress").want(http.StatusOK, "last 3 classic games", "Too few colours at once This happened 3 times.", `href="/learn#few-colours"`)
	equal(t, "dots", len(p.all(`(<circle)`)), 3)

	drill := v.post("/drills", "habit=few-colours").want(http.StatusOK, "Choose a good guess").address
	equal(t, "where a second tap leads", v.post("/drills", "habit=few-colours").address, drill)
	v.get("/progress?rules=rainbow").want(http.StatusOK, "No rainbow games")
	v.get("/progress?rules=rainbo").want(http.StatusUnprocessableEntity, "Did you mean rainbow?")
}

func TestEveryStartThatIsSentTwiceLeadsToOneGame(t *testing.T) {
	v := newSite(t).player()
	finished := v.playCarelessly(v.key(), 2)
	starts := [][2]string{
		{"/games", "rules=bulls"}, {finished + "/retries", "from=2"}, {"/puzzles", ""}, {"/puzzles", "level=3"},
		{"/drills", ""}, {"/daily", ""}, {"/daily/calendar", "date=2027-01-02"},
	}
	for _, start := range starts {
		first := v.post(start[0], start[1]).want(http.StatusOK).address
		equal(t, "the game after a second "+start[0], v.post(start[0], start[1]).address, first)
	}
	equal(t, "games in progress", len(v.get("/games").all(`(>Resume<)`)), len(starts)-1) // a drill is not listed
}

func TestPuzzlesAreOfferedAtTheLevelsThatABoardHas(t *testing.T) {
	v := newSite(t).visitor()
	v.get("/puzzles").want(http.StatusOK).lacks("disabled")
	v.get("/puzzles?pegs=2&colors=3").want(http.StatusOK, `value="5" disabled`)
	v.get("/puzzles?pegs=8").want(http.StatusOK, "too many codes").lacks(`id="play"`)
	v.get("/puzzles?symbols=123456").want(http.StatusOK, "can be printed").lacks(`id="play"`)
	v.post("/puzzles", "pegs=2&colors=3&level=5").want(http.StatusUnprocessableEntity, "no puzzles of level 5")
	v.post("/puzzles", "level=0").want(http.StatusUnprocessableEntity, "levels 1, 2, 3, 4 and 5")
	equal(t, "a key after refusals", v.key(), "")

	v.get("/puzzles").want(http.StatusOK, "Level 1 has 3 pegs in 4 colours").lacks(`type="hidden" name="rules"`)
	v.get("/puzzles?rules=classic").want(http.StatusOK, `type="hidden" name="rules" value="classic"`).lacks("Level 1 has 3 pegs in 4 colours")
	v.get("/puzzles?rules=bulls&pegs=3").want(http.StatusOK, "Board: Lock puzzle").lacks("3x10")

	small, classic := v.post("/puzzles", "level=1").address, v.post("/puzzles", "level=1&rules=classic").address
	equal(t, "pegs where no board was asked for", v.storedGame(v.key(), small).Rules.Pegs, 3)
	equal(t, "pegs on classic", v.storedGame(v.key(), classic).Rules.Pegs, 4)
	equal(t, "the game where 4 pegs were asked for", v.post("/puzzles", "level=1&pegs=4").address, classic)
}

func TestASheetKeepsItsPuzzlesAtItsAddress(t *testing.T) {
	v := newSite(t).visitor()
	sheet := v.get("/puzzles/sheet?level=2&count=3&symbols=123456").want(http.StatusOK, "Puzzle 3, level 2", "4 pegs from 1 2 3 4 5 6").lacks("Puzzle 4")
	equal(t, "the sheet after a reload", v.get(sheet.address).printedPuzzles(), sheet.printedPuzzles())
	if v.get(sheet.all(`id="another" href="([^"]+)"`)[0]).want(http.StatusOK, "Puzzle 3, level 2").printedPuzzles() == sheet.printedPuzzles() {
		t.Error("another sheet has the same puzzles")
	}
	for _, count := range []string{"0", "25", "many"} {
		v.get("/puzzles/sheet?count="+count).want(http.StatusUnprocessableEntity, "from 1 to 24")
	}
}

func TestTheCalendarShowsWhatWasPlayedAndOpensEachDay(t *testing.T) {
	v := newSite(t).player()
	today := v.finish(v.key(), v.post("/daily", "").address, 4)
	practice := v.finish(v.key(), v.post("/daily/calendar", "date=2027-01-03").want(http.StatusOK, "daily #34").address, 11)
	v.post("/daily/calendar", "date=2027-01-04")
	p := v.get("/daily").want(http.StatusOK, "and won in 4", "The next daily is in ", " 4 January: in progress, as practice",
		`href="`+today+`"`, "streak is 1 day",
		"15 January: won in 4", " 3 January: lost, as practice", "14 January: not played").lacks(`id="play"`, `rel="next"`)
	equal(t, "days to pick", len(p.all(`(<button class="day)`)), 15)
	equal(t, "where a day that was played leads", v.post("/daily/calendar", "date=2027-01-03").address, practice)
	v.get(p.all(`href="([^"#]+)#calendar" rel="prev"`)[0]).want(http.StatusOK, "December 2026", `rel="next"`).lacks(`rel="prev"`)

	v.post("/daily/calendar", "date=2027-01-17").want(http.StatusUnprocessableEntity, "anywhere on Earth")
	v.post("/daily/calendar", "date=2026-11-30").want(http.StatusUnprocessableEntity, "the first was on 2026-12-01")
	v.get("/daily?month=soon").want(http.StatusUnprocessableEntity, "a year, a month and a day")
}

func TestADailyWhoseGameHasExpiredIsNotOfferedAgain(t *testing.T) {
	s := unstartedSite(t, time.Hour)
	s.Start()
	v := s.visitor()
	board := v.post("/daily", "").address
	s.finish(v.key(), board, 2)
	s.advanceClock(2 * time.Hour)
	v.get("/daily").want(http.StatusOK, "and won in 2").lacks(`id="play"`, `id="today"`)
}
