package play

import (
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Challenge is a secret that a player set for others. It holds nothing of the secret.
type Challenge struct {
	ID        string
	Rules     game.Rules
	Standings Standings // shown to its maker only
	CreatedAt time.Time
	ExpiresAt time.Time // zero for never
}

// Standings tell how everyone did who finished a daily or a challenge without a hint, its maker aside.
type Standings struct {
	Players      int
	Lost         int
	Distribution []int // wins in 1 guess, in 2, ... up to the most that the rules allow
}
