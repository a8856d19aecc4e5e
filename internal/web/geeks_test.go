package web_test

import (
	"net/http"
	"slices"
	"testing"
)

func TestEveryLinkWithinTheReferenceLeadsSomewhere(t *testing.T) {
	p := newSite(t).visitor().get("/geeks/api").want(http.StatusOK, `href="#shape-ErrorModel"`)
	ids := p.all(` id="([^"]+)"`)
	for _, link := range p.all(`href="#([^"]+)"`) {
		if !slices.Contains(ids, link) {
			t.Errorf("nothing has the id %s", link)
		}
	}
}
