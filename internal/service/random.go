package service

import (
	"encoding/base32"
	"io"
	"math/rand/v2"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
)

func (s *Service) randomBytes(count int) []byte {
	random := make([]byte, count)
	if _, err := io.ReadFull(s.config.Random, random); err != nil {
		panic(err)
	}
	return random
}

// RandomText is lower-case letters and digits, which survive a URL, a cookie and a double click.
func (s *Service) RandomText(bits int) string {
	return strings.ToLower(base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(s.randomBytes(bits / 8)))
}

// NewRand gives a cryptographic generator, seeded from the service's source.
func (s *Service) NewRand() *rand.Rand { return rand.New(rand.NewChaCha8([32]byte(s.randomBytes(32)))) }

// RandomCode draws a code for a board.
func (s *Service) RandomCode(rules game.Rules) game.Code {
	return rules.CodeAt(s.NewRand().IntN(rules.Codes()))
}
