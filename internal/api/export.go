package api

import (
	"context"
	"io"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// addExports adds the two operations whose bodies are streamed, and so are described by hand.
func (a *API) addExports(tag group) {
	schema := a.huma.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[wire.Export](), true, "")
	content := map[string]*huma.MediaType{"application/json": {Schema: schema}}
	private(a, huma.Operation{
		OperationID: "export", Method: http.MethodGet, Path: "/me/export", Tags: []string{string(tag)},
		Summary: "Export all that is kept of the player", Responses: map[string]*huma.Response{"200": {Content: content}},
	}, a.export)
	private(a, tag.op("POST /me/import", "import", "Add the finished games of an export",
		"It takes an export of any release, up to 32 MiB. The player then has the union of its results and their own, "+
			"however often it is sent. Dailies enter no standings. A damaged file adds nothing.",
		http.StatusConflict, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity, http.StatusTooManyRequests), importGames)
	// Given this before registering, huma would read the whole body into memory.
	a.huma.OpenAPI().Paths["/me/import"].Post.RequestBody = &huma.RequestBody{Required: true, Content: content}
}

func (a *API) export(ctx context.Context, me caller, _ *struct{}) (*huma.StreamResponse, error) {
	export, err := me.Export(ctx)
	if err != nil {
		return nil, err
	}
	return &huma.StreamResponse{Body: func(stream huma.Context) {
		defer export.Close()
		r, w := humago.Unwrap(stream)
		request.SendExport(w, r, export, a.log)
	}}, nil
}

type importRequest struct{ body io.Reader }

// Resolve implements [huma.Resolver].
func (in *importRequest) Resolve(ctx huma.Context) []error {
	in.body = ctx.BodyReader()
	return nil
}

func importGames(ctx context.Context, me caller, in *importRequest) (*reply[wire.ImportResult], error) {
	result, err := me.Import(ctx, service.Upload{File: in.body, Read: request.ReadUpload})
	return replyWith(wire.NewImportResult, result, err)
}
