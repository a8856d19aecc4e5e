package server

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"codebreaker.example/codebreaker.git/internal/api"
	"codebreaker.example/codebreaker.git/internal/web"
)

// describeAPI lays out the API's own description for its page.
func describeAPI() web.Reference {
	spec := api.Spec()
	schemas := spec.Components.Schemas
	ref := web.Reference{Tags: []string{"Players", "Games"}, Operations: map[string][]web.Operation{}, Shapes: schemas.Map()}
	for _, route := range slices.Sorted(maps.Keys(spec.Paths)) {
		for _, op := range api.Operations(spec.Paths[route]) {
			tag := op.Tags[0]
			if !slices.Contains(ref.Tags, tag) { // those that a newcomer needs first are there already
				ref.Tags = append(ref.Tags, tag)
			}
			at := len(ref.Operations[tag])
			if len(op.Security) == 0 { // getting a key comes before using one
				at = 0
			}
			ref.Operations[tag] = slices.Insert(ref.Operations[tag], at, web.Operation{Spec: op, Curl: curlArguments(schemas, route, op)})
		}
	}
	return ref
}

// curlArguments call an operation, with a variable for each parameter of its path.
func curlArguments(schemas huma.Registry, route string, op *huma.Operation) string {
	for _, param := range op.Parameters {
		route = strings.ReplaceAll(route, "{"+param.Name+"}", "$"+strings.ToUpper(param.Name))
	}
	args := []string{route}
	if op.Method != http.MethodGet {
		args = append(args, "-X", op.Method)
	}
	if len(op.Security) > 0 {
		args = append(args, `-H "Authorization: Bearer $KEY"`)
	}
	if op.RequestBody != nil {
		args = append(args, fmt.Sprintf("-d '%s'", exampleBody(schemas, op.RequestBody.Content["application/json"].Schema)))
	}
	return strings.Join(args, " ")
}

// exampleBody is an object of the properties that have an example.
func exampleBody(schemas huma.Registry, schema *huma.Schema) []byte {
	if schema.Ref != "" {
		schema = schemas.SchemaFromRef(schema.Ref)
	}
	example := map[string]any{}
	for name, property := range schema.Properties {
		if len(property.Examples) > 0 {
			example[name] = property.Examples[0]
		}
	}
	body, _ := json.Marshal(example) // the examples came from JSON
	return body
}
