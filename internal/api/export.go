package api

import (
	"context"
	"errors"
	"io"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// exportTimeout replaces the server's write timeout for an export. It lets 50,000 games through at 1 Mbit/s.
const exportTimeout = 5 * time.Minute

// addExports adds the two operations whose bodies are streamed, and so are described by hand.
func (a *API) addExports(tags []string) {
	schema := a.huma.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[wire.Export](), true, "")
	content := map[string]*huma.MediaType{"application/json": {Schema: schema}}
	private(a, huma.Operation{
		OperationID: "export", Method: http.MethodGet, Path: "/me/export", Tags: tags,
		Summary: "Export all that is kept of the player", Responses: map[string]*huma.Response{"200": {Content: content}},
	}, a.export)
	private(a, huma.Operation{
		OperationID: "import", Method: http.MethodPost, Path: "/me/import", Tags: tags,
		Errors:  []int{http.StatusConflict, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity},
		Summary: "Add the finished games of an export",
		Description: "It takes an export of any release, up to 32 MiB. Each game is replayed, and is added once however often it is sent. " +
			"A damaged file adds nothing.",
	}, importGames)
	// Given this before registering, huma would read the whole body into memory.
	a.huma.OpenAPI().Paths["/me/import"].Post.RequestBody = &huma.RequestBody{Required: true, Content: content}
}

func (a *API) export(ctx context.Context, me caller, _ *struct{}) (*huma.StreamResponse, error) {
	export, err := me.Export(ctx)
	if err != nil {
		return nil, err
	}
	return &huma.StreamResponse{Body: func(stream huma.Context) {
		_, w := humago.Unwrap(stream)
		w.Header().Set("Content-Type", "application/json")
		connection := http.NewResponseController(w) // its calls fail only where there is no connection, as in a test
		_ = connection.SetWriteDeadline(time.Now().Add(exportTimeout))
		if err := wire.WriteExport(w, export, me.origin); err != nil && ctx.Err() == nil {
			a.log.Error("export failed", "error", err)
			_ = connection.SetWriteDeadline(time.Now()) // the status has been sent, so only a broken connection can tell the caller
		}
	}}, nil
}

type importRequest struct{ body io.Reader }

// Resolve implements [huma.Resolver].
func (in *importRequest) Resolve(ctx huma.Context) []error {
	in.body = ctx.BodyReader()
	return nil
}

func importGames(ctx context.Context, me caller, in *importRequest) (*reply[wire.ImportResult], error) {
	result, err := me.Import(ctx, func() (play.Import, error) { return ReadUpload(in.body) })
	return replyWith(wire.NewImportResult, result, err)
}

// ReadUpload reads an export from a request's body. A body that does not arrive whole is refused.
func ReadUpload(body io.Reader) (play.Import, error) {
	file, err := wire.ReadExport(body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return file, play.TooLarge.Because("Nothing was added from that file, because it is over the limit of %d MiB.", MaxImport>>20)
	}
	if err != nil && !errors.Is(err, play.InvalidRequest) {
		return file, play.InvalidRequest.Because("Nothing was added from that file, because only part of it arrived. Try again.")
	}
	return file, err
}
