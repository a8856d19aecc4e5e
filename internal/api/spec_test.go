package api_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/api"
)

func TestEveryOperationDeclaresTheServersRefusals(t *testing.T) {
	for path, item := range api.Spec().Paths {
		for _, op := range api.Operations(item) {
			if op.Responses["429"] == nil || len(op.Security) > 0 && op.Responses["503"] == nil {
				t.Errorf("%s %s declares only %v", op.Method, path, slices.Sorted(maps.Keys(op.Responses)))
			}
		}
	}
}

func TestRepliesMayGainFieldsAndRequestsMayNot(t *testing.T) {
	schemas := api.Spec().Components.Schemas.Map()
	for name, closed := range map[string]bool{"Game": false, "Guess": false, "Rules": false, "ErrorModel": false, "Setup": true, "Entry": true} {
		if got := schemas[name].AdditionalProperties; (got == false) != closed {
			t.Errorf("%s has additionalProperties: %v", name, got)
		}
	}
}

// Generators such as ogen make one type for each schema and for each security scheme.
func TestNoSchemaHasTheNameOfASecurityScheme(t *testing.T) {
	components := api.Spec().Components
	for name, schema := range components.Schemas.Map() {
		if components.SecuritySchemes[strings.ToLower(name)] != nil && schema.Extensions["x-ogen-name"] == nil {
			t.Errorf("%s needs an x-ogen-name", name)
		}
	}
}

func TestTheManualListsEveryRoute(t *testing.T) {
	manual, err := os.ReadFile("../../docs/api.md")
	if err != nil {
		t.Fatal(err)
	}
	for path, item := range api.Spec().Paths {
		for _, op := range api.Operations(item) {
			if route := "`" + op.Method + " " + path; !strings.Contains(string(manual), route+"`") && !strings.Contains(string(manual), route+"?") {
				t.Errorf("docs/api.md lacks %s`", route)
			}
		}
	}
}
