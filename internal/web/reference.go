package web

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"codebreaker.example/codebreaker.git/internal/api"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// A reference is the API's own description, laid out to read.
type reference struct {
	Groups []group
	Shapes map[string][]field // by name
}

type group struct {
	Tag        string
	Operations []operation
}

type operation struct {
	*huma.Operation
	Params   []field
	Body     field
	Answers  []field // named by status
	Curl     string  // its arguments after the address
	Address  string  // its path with a variable for each parameter
	NeedsKey bool
}

// A field is a named value: a parameter, a property or an answer.
type field struct {
	Name, About string
	Type        string
	Shape       string // the name of a shape that Type refers to
	Optional    bool
}

func (v *visit) reference() error {
	return v.show("reference", struct {
		reference
		Base string
	}{v.site.reference(), api.Origin(v.r) + wire.Prefix})
}

func describeAPI() reference {
	spec := api.Spec()
	schemas := spec.Components.Schemas
	ref := reference{Groups: []group{{Tag: "Players"}, {Tag: "Games"}}, Shapes: map[string][]field{}}
	for _, route := range slices.Sorted(maps.Keys(spec.Paths)) {
		for _, op := range api.Operations(spec.Paths[route]) {
			ref.add(describeOperation(schemas, route, op))
		}
	}
	for _, g := range ref.Groups { // getting a key comes before using one
		slices.SortStableFunc(g.Operations, func(a, b operation) int { return len(a.Security) - len(b.Security) })
	}
	for name, schema := range schemas.Map() {
		for _, property := range slices.Sorted(maps.Keys(schema.Properties)) {
			f := describeField(property, schema.Properties[property])
			f.Optional = !slices.Contains(schema.Required, property)
			ref.Shapes[name] = append(ref.Shapes[name], f)
		}
	}
	return ref
}

// add files an operation under its tag. The tags that a newcomer needs first are there already.
func (r *reference) add(op operation) {
	tag := strings.Join(op.Tags, ", ")
	i := slices.IndexFunc(r.Groups, func(g group) bool { return g.Tag == tag })
	if i < 0 {
		i, r.Groups = len(r.Groups), append(r.Groups, group{Tag: tag})
	}
	r.Groups[i].Operations = append(r.Groups[i].Operations, op)
}

func describeOperation(schemas huma.Registry, route string, op *huma.Operation) operation {
	o := operation{Operation: op, Address: route, NeedsKey: len(op.Security) > 0}
	if op.Method != http.MethodGet {
		o.Curl = " -X " + op.Method
	}
	if o.NeedsKey {
		o.Curl += ` -H "Authorization: Bearer $KEY"`
	}
	for _, param := range op.Parameters {
		f := describeField(param.Name, param.Schema)
		f.About = cmp.Or(param.Description, f.About)
		o.Params = append(o.Params, f)
		o.Address = strings.ReplaceAll(o.Address, "{"+param.Name+"}", "$"+strings.ToUpper(param.Name))
	}
	if op.RequestBody != nil {
		body := jsonSchema(op.RequestBody.Content)
		o.Body = describeField("body", body)
		o.Curl += fmt.Sprintf(" -d '%s'", exampleBody(schemas, body))
	}
	for _, status := range slices.Sorted(maps.Keys(op.Responses)) {
		if status < "400" {
			o.Answers = append(o.Answers, describeField(status, jsonSchema(op.Responses[status].Content)))
		}
	}
	return o
}

func jsonSchema(content map[string]*huma.MediaType) *huma.Schema {
	if media := content["application/json"]; media != nil {
		return media.Schema
	}
	return &huma.Schema{}
}

func describeField(name string, schema *huma.Schema) field {
	f := field{Name: name, About: schema.Description, Type: schema.Type}
	if schema.Items != nil {
		item := describeField(name, schema.Items)
		f.Type, f.Shape = "list of "+item.Type, item.Shape
	}
	if schema.Ref != "" {
		f.Type, f.Shape = path.Base(schema.Ref), path.Base(schema.Ref)
	}
	if len(schema.Enum) > 0 {
		f.Type = strings.ReplaceAll(strings.Trim(fmt.Sprint(schema.Enum), "[]"), " ", " | ")
	}
	return f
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
	return must(json.Marshal(example))
}
