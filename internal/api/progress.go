package api

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
)

func (a *API) addProgress() {
	tag := group("Players")
	private(a, tag.op("GET /me/progress", "getProgress", "Get skill over time, and the costliest habits",
		"It covers the games that count in statistics, had no hint and were not given up. "+
			"The newest 20 are graded now if need be, and a grade outlasts its game."), getProgress)
	private(a, tag.op("GET /me/dailies", "listDailies", "List the dailies played",
		"One item for each date played, on its day or as practice."), listDailies)
	private(a, tag.op("GET /me/ladder", "listRungs", "List the ladder's rungs", "From easy to hard, with those that are won."), listRungs)
	private(a, tag.op("GET /me/puzzles", "countPuzzles", "Count the puzzles solved", "For life, at each level."), countPuzzles)
}

func countPuzzles(ctx context.Context, me caller, _ *struct{}) (*reply[wire.List[play.PuzzleCount]], error) {
	totals, err := me.Totals(ctx)
	return &reply[wire.List[play.PuzzleCount]]{wire.List[play.PuzzleCount]{Items: totals.PuzzleCounts()}}, err
}

func listRungs(ctx context.Context, me caller, _ *struct{}) (*reply[wire.List[wire.Rung]], error) {
	rungs, err := me.Ladder(ctx)
	return &reply[wire.List[wire.Rung]]{wire.NewList(rungs, wire.NewRung)}, err
}

type progressRequest struct {
	Rules string `query:"rules" doc:"A preset's name, or custom. By default, the board last played" example:"classic"`
}

func getProgress(ctx context.Context, me caller, in *progressRequest) (*reply[wire.Progress], error) {
	progress, err := me.Progress(ctx, in.Rules)
	return replyWith(wire.NewProgress, progress, err)
}

type dailiesRequest struct {
	From play.Date `query:"from" default:"2026-12-01" doc:"The first date"`
	To   play.Date `query:"to" default:"9999-12-31" doc:"The last date"`
}

type dailyList = wire.List[play.DailyResult]

func listDailies(ctx context.Context, me caller, in *dailiesRequest) (*reply[dailyList], error) {
	results, err := me.Dailies(ctx, in.From, in.To)
	return &reply[dailyList]{dailyList{Items: append([]play.DailyResult{}, results...)}}, err
}
