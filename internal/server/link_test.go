package server_test

import (
	"net/http"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func TestTheLocalSiteSharesNoAddress(t *testing.T) {
	svc := service.New(storetest.Open(t, storetest.SQLite(t)), service.Config{})
	g, _, err := svc.Local().Start(t.Context(), play.Setup{Rules: game.Classic(), Secret: new("ABCD")})
	if err != nil {
		t.Fatal(err)
	}
	owner := serveLocal(t, svc)
	owner.want(http.StatusOK, "GET "+owner.link, "")
	page := owner.want(http.StatusOK, "POST /games/"+g.ID, "code=ABCD")
	if !strings.Contains(page, "1/10") || strings.Contains(page, owner.site) || strings.Contains(page, "Add your name") {
		t.Errorf("the result offers a link, or nothing to share:\n%s", page)
	}
	owner.want(http.StatusNotFound, "POST /challenge", "code=ABCD")
}
