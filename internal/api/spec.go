package api

import (
	"cmp"
	"net/http"
	"reflect"
	"strconv"

	"github.com/danielgtaylor/huma/v2"
)

func init() { huma.DefaultArrayNullable = false } // an empty list is [] or absent

// schemaNames are the published names that are not those of their types.
var schemaNames = map[string]string{
	"StepJSON": "Step", "FactJSON": "Fact", "Participant": "RoundPlayer", "Puzzle": "PuzzleSetup",
	"ListRules": "RulesList", "ListChallenge": "ChallengeList", "ListDailyResult": "DailyList",
}

func schemaName(t reflect.Type, hint string) string {
	name := huma.DefaultSchemaNamer(t, hint)
	return cmp.Or(schemaNames[name], name)
}

// Spec describes the API: what huma generates from the handlers, and what they cannot tell it.
// Each call gives a new one, so changing it does not change how requests are validated.
func Spec() *huma.OpenAPI {
	spec := New(nil, nil).huma.OpenAPI()
	schemas := spec.Components.Schemas
	for path, item := range spec.Paths {
		for _, op := range Operations(item) {
			addRefusals(op, path != "/rules")
			for _, response := range op.Responses {
				for _, content := range response.Content {
					allowNewFields(schemas, content.Schema)
				}
			}
		}
	}
	// ogen would give this schema and the security scheme "key" one Go name. Other generators ignore the extension.
	schemas.Map()["Key"].Extensions = map[string]any{"x-ogen-name": "PlayerKey"}
	schemas.Map()["ErrorModel"].Properties["errors"].Nullable = true // as huma publishes it
	return spec
}

// Operations lists the operations of a path.
func Operations(item *huma.PathItem) (operations []*huma.Operation) {
	for _, op := range []*huma.Operation{item.Post, item.Get, item.Patch, item.Delete} {
		if op != nil {
			operations = append(operations, op)
		}
	}
	return operations
}

// addRefusals declares the errors that come from the server and not from an operation's handler.
func addRefusals(op *huma.Operation, usesStore bool) {
	add := func(status int) *huma.Response {
		response := &huma.Response{
			Description: http.StatusText(status),
			Content:     map[string]*huma.MediaType{problemJSON: {Schema: &huma.Schema{Ref: "#/components/schemas/ErrorModel"}}},
		}
		op.Responses[strconv.Itoa(status)] = response
		return response
	}
	retryAfter := map[string]*huma.Param{
		"Retry-After": {Description: "The seconds to wait before trying again", Schema: &huma.Schema{Type: huma.TypeInteger}},
	}
	add(http.StatusTooManyRequests).Headers = retryAfter
	if usesStore {
		add(http.StatusServiceUnavailable).Headers = retryAfter
	}
	if op.Method != http.MethodGet {
		add(http.StatusForbidden)
	}
	if op.RequestBody != nil {
		add(http.StatusBadRequest)
		add(http.StatusRequestTimeout)
		add(http.StatusRequestEntityTooLarge)
	}
}

// allowNewFields lets a later release add fields to a reply, at any depth, without breaking a strict client.
func allowNewFields(schemas huma.Registry, schema *huma.Schema) {
	if schema == nil {
		return
	}
	if schema.Ref != "" {
		schema = schemas.SchemaFromRef(schema.Ref)
	}
	if schema.AdditionalProperties == false {
		schema.AdditionalProperties = nil
	}
	allowNewFields(schemas, schema.Items)
	for _, property := range schema.Properties {
		allowNewFields(schemas, property)
	}
}
