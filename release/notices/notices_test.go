package notices_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/release/notices"
)

func TestEveryLinkedModuleHasItsLicence(t *testing.T) {
	t.Chdir("../..")
	text, err := notices.For(t.Context(), "./cmd/codebreaker", []string{"linux/amd64", "windows/amd64"})
	if err != nil {
		t.Fatal(err)
	}
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", "./cmd/codebreaker")
	list.Env = append(os.Environ(), "GOOS=windows")
	modules, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	wanted := []string{"==== Go: LICENSE ====\n\nCopyright 2009 The Go Authors", "SIL OPEN FONT LICENSE", "prometheus/procfs: NOTICE"}
	for module := range strings.FieldsSeq(string(modules)) {
		wanted = append(wanted, "==== "+module+": LICENSE")
	}
	for _, want := range wanted {
		if !strings.Contains(string(text), want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if strings.Contains(string(text), "pgregory.net/rapid") {
		t.Error("the notices name a module that only the tests use")
	}
}
