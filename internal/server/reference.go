package server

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
	"codebreaker.example/codebreaker.git/internal/web"
)

// describeAPI lays out the API's own description for its page.
func describeAPI() web.Reference {
	spec := api.Spec()
	schemas := spec.Components.Schemas
	ref := web.Reference{Groups: []web.OperationGroup{{Tag: "Players"}, {Tag: "Games"}}, Shapes: map[string][]web.Field{}}
	for _, route := range slices.Sorted(maps.Keys(spec.Paths)) {
		for _, op := range api.Operations(spec.Paths[route]) {
			addOperation(&ref, strings.Join(op.Tags, ", "), describeOperation(schemas, route, op))
		}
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

// addOperation files an operation under its tag. The tags that a newcomer needs first are there already.
func addOperation(r *web.Reference, tag string, op web.Operation) {
	i := slices.IndexFunc(r.Groups, func(g web.OperationGroup) bool { return g.Tag == tag })
	if i < 0 {
		i, r.Groups = len(r.Groups), append(r.Groups, web.OperationGroup{Tag: tag})
	}
	at := len(r.Groups[i].Operations)
	if !op.NeedsKey { // getting a key comes before using one
		at = 0
	}
	r.Groups[i].Operations = slices.Insert(r.Groups[i].Operations, at, op)
}

func describeOperation(schemas huma.Registry, route string, op *huma.Operation) web.Operation {
	o := web.Operation{
		ID: op.OperationID, Method: op.Method, Path: op.Path, Summary: op.Summary, Description: op.Description,
		Address: route, NeedsKey: len(op.Security) > 0,
	}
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

func describeField(name string, schema *huma.Schema) web.Field {
	f := web.Field{Name: name, About: schema.Description, Type: schema.Type}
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
	body, _ := json.Marshal(example) // the examples came from JSON
	return body
}
