package service

import (
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/store"
)

// allPresets names the tally over the four presets.
const allPresets = "presets"

// talliesOf names the tallies in which the games of a category count.
func talliesOf(category string) []string {
	switch category {
	case "":
		return nil
	case game.Custom:
		return []string{game.Custom}
	default:
		return []string{category, allPresets}
	}
}

// recordResult adds a game that has just ended to its player's tallies.
func recordResult(tx store.Tx, g store.Game) error {
	result := g.Result()
	for _, category := range talliesOf(result.Category) {
		tally, err := tx.Tally(g.Player, category)
		if err != nil {
			return err
		}
		if err := tx.SaveTally(g.Player, count(tally, result)); err != nil {
			return err
		}
	}
	return tx.AddFinished(g)
}

// count adds to a tally a game that ended after all the others in it.
func count(t store.Tally, r store.Result) store.Tally {
	if r.Hinted {
		t.Hinted++
	}
	if r.WonIn == 0 {
		t.Lost++
		t.Streak = 0
		return t
	}
	t.Distribution = padded(t.Distribution, r.WonIn)
	t.Distribution[r.WonIn-1]++
	t.Points += r.Score
	t.BestScore = max(t.BestScore, r.Score)
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)
	return t
}

func padded(counts []int, length int) []int {
	return append(counts, make([]int, max(0, length-len(counts)))...)
}

// A tallySet is the tallies of one history of games, by category.
type tallySet map[string]store.Tally

// tallyResults sums up games that ended in the given order.
func tallyResults(results []store.Result) tallySet {
	set := tallySet{}
	for _, result := range results {
		for _, category := range talliesOf(result.Category) {
			set[category] = count(set[category], result)
		}
	}
	return set
}

func loadTallies(v store.View, player store.PlayerID) (tallySet, error) {
	tallies, err := v.Tallies(player)
	set := tallySet{}
	for _, t := range tallies {
		set[t.Category] = t
	}
	return set, err
}

func (set tallySet) save(tx store.Tx, player store.PlayerID) error {
	for category, t := range set {
		t.Category = category
		if err := tx.SaveTally(player, t); err != nil {
			return err
		}
	}
	return nil
}

// add takes in another history. Their games were not played in a row, so each streak is the longer of the two.
func (set tallySet) add(other tallySet) {
	for category, o := range other {
		t := addCounts(set[category], o, 1)
		t.BestScore, t.Streak, t.BestStreak = max(t.BestScore, o.BestScore), max(t.Streak, o.Streak), max(t.BestStreak, o.BestStreak)
		set[category] = t
	}
}

// subtract takes out some of the set's games, and lowers any record that the games left cannot have set.
func (set tallySet) subtract(other tallySet) {
	for category, o := range other {
		t := addCounts(set[category], o, -1)
		t.Streak, t.BestStreak = min(t.Streak, t.Won()), min(t.BestStreak, t.Won())
		set[category] = t
	}
	for category := range other {
		if t := set[category]; category != game.Custom { // custom boards score differently, so their wins do not tell
			t.BestScore = set.bestPresetScore(category)
			set[category] = t
		}
	}
}

// bestPresetScore works out the best score in a category from the quickest win on each of its presets.
func (set tallySet) bestPresetScore(category string) (best int) {
	for _, preset := range game.Presets() {
		quickest := 1 + slices.IndexFunc(set[preset.Name()].Distribution, func(wins int) bool { return wins > 0 })
		if quickest > 0 && slices.Contains(talliesOf(preset.Name()), category) {
			best = max(best, preset.Score(quickest))
		}
	}
	return best
}

// addCounts adds to a tally the figures of another that are sums, or subtracts them if the sign is -1.
func addCounts(t, other store.Tally, sign int) store.Tally {
	t.Lost += sign * other.Lost
	t.Points += sign * other.Points
	t.Hinted += sign * other.Hinted
	t.Distribution = padded(t.Distribution, len(other.Distribution))
	for i, wins := range other.Distribution {
		t.Distribution[i] += sign * wins
	}
	return t
}
