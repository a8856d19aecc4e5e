package web

import (
	"io"
	"mime/multipart"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/service"
)

// uploadCookie holds, briefly, the id of a key that an upload made. A second tap on that form, which showed no key, is not stale.
const uploadCookie = "codebreaker_upload"

// exportGames takes the field "shown" from its link. An address typed by hand has none.
func (v *visit) exportGames() error {
	if v.r.Form.Has("shown") && v.field("shown") != v.keyID() {
		return v.refuseStale()
	}
	if v.player == nil {
		return play.NotFound.Because("There are no games here to download yet.")
	}
	export, err := v.player.Export(v.ctx)
	if err != nil {
		return err
	}
	defer export.Close()
	v.w.Header().Set("Content-Disposition", `attachment; filename="codebreaker.json"`)
	request.SendExport(v.w, v.r, export, v.site.config.Log)
	return nil
}

// An uploadForm takes a file of games.
type uploadForm struct {
	Shown    string
	Revision int // see [service.Upload.After]
	Refusal  string
}

func (v *visit) uploadForm() (form uploadForm, err error) {
	if v.player != nil {
		form.Shown = v.keyID()
		form.Revision, err = v.player.Revision(v.ctx)
	}
	return form, err
}

// refuseUpload says why a file was not taken, beside a form for another.
func (v *visit) refuseUpload(refusal error) error {
	form, err := v.uploadForm()
	if err != nil {
		return refusal
	}
	_, form.Refusal = request.Explain(refusal)
	return v.showRefused("upload", form, refusal)
}

// importGames reads the file as it arrives, so nothing of it is written to a temporary folder.
func (v *visit) importGames() error {
	defer io.Copy(io.Discard, v.r.Body) //nolint:errcheck // a browser shows no answer until it has sent everything
	file, err := v.uploadedFile()
	if err != nil {
		return v.refuseUpload(play.InvalidRequest.Because("No file arrived, so nothing was added. Choose a file and try again."))
	}
	shown := v.field("shown")
	if shown != v.keyID() && (shown != "" || request.CookieValue(v.r, uploadCookie) != v.keyID()) {
		return v.refuseStale()
	}
	if v.player == nil {
		if err := v.enroll(); err != nil {
			return err
		}
		request.SetCookie(v.w, v.r, uploadCookie, v.keyID(), resultCookieLife)
	}
	upload := service.Upload{File: file, Read: request.ReadUpload}
	if after, err := strconv.Atoi(v.field("after")); err == nil {
		upload.After = &after
	}
	result, err := v.player.Import(v.ctx, upload)
	if err != nil {
		return v.refuseUpload(err)
	}
	return v.finishForm(formResult{Action: imported, Import: result})
}

// uploadedFile reads a multipart form as far as its file, and keeps the form's own fields that come before it.
func (v *visit) uploadedFile() (*multipart.Part, error) {
	const maxField = 256
	parts, err := v.r.MultipartReader()
	if err != nil {
		return nil, err
	}
	for {
		part, err := parts.NextPart()
		if err != nil || part.FileName() != "" {
			return part, err
		}
		if name := part.FormName(); name == "shown" || name == "after" {
			value, _ := io.ReadAll(io.LimitReader(part, maxField)) // the next part reports a broken body
			v.r.Form.Set(name, string(value))
		}
	}
}
