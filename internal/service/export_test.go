package service

import "context"

// SpendImports counts games against an address as if it had imported them.
func (s *Service) SpendImports(ctx context.Context, games int) {
	s.importedGames.AllowN(Address(ctx), s.Now(), games)
}
