package service

import (
	"context"
	"testing"
	"testing/synctest"

	"codebreaker.example/codebreaker.git/internal/play"
)

func TestOthersGetATurnBetweenTheSheetsPuzzles(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := oneWorker()
		release, _ := s.coach.acquire(t.Context(), s.anonymous())
		served := make(chan string, 2)
		go func() {
			if _, err := s.Sheet(WithAddress(t.Context(), stranger), play.SheetRequest{Level: 1, Count: 2}); err != nil {
				t.Error(err)
			}
			served <- "the sheet"
		}()
		synctest.Wait()
		go func() {
			_, _ = withCoach(WithAddress(t.Context(), school), s.anonymous(), func(context.Context) (any, error) {
				synctest.Wait() // the sheet gets as far as it can
				served <- "the hint"
				return nil, nil
			})
		}()
		synctest.Wait()
		release()
		if first, second := <-served, <-served; first != "the hint" {
			t.Errorf("%s came before %s", first, second)
		}
	})
}
