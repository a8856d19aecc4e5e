package service

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/store"
)

// withCoach runs costly work in the account's turn, or gives a [play.Busy] refusal.
// The work must not call withCoach itself, and no transaction may be open.
func withCoach[T any](ctx context.Context, a *Account, work func(context.Context) (T, error)) (none T, _ error) {
	if pace := a.service.config.Pace; pace != nil {
		return work(pace(ctx))
	}
	release, err := a.service.coach.acquire(ctx, a)
	if err != nil {
		return none, err
	}
	defer release()
	return work(ctx)
}

// anonymous stands for a visitor without a key in [withCoach].
func (s *Service) anonymous() *Account { return &Account{service: s, id: store.Nobody} }
