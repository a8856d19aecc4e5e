package client_test

import (
	"testing"

	"codebreaker.example/codebreaker.git/internal/client"
)

func TestAServersAddressIsReadAsChatsPassItOn(t *testing.T) {
	const want = "http://example.org:8080"
	for _, address := range []string{want + ".", "(" + want + ").", "<" + want + "/daily>", want + "/?utm_source=chat", "“" + want + "”"} {
		if site, err := client.ParseSite(address); site != want || err != nil {
			t.Errorf("%q was read as %q, %v", address, site, err)
		}
	}
}
