package web

import (
	"io"
	"mime/multipart"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
)

func (v *visit) exportGames() error {
	if v.player == nil {
		return play.NotFound.Because("There are no games here to download yet.")
	}
	export, err := v.player.Export(v.ctx)
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Disposition", `attachment; filename="codebreaker.json"`)
	request.SendExport(v.w, v.r, export, v.site.config.Log)
	return nil
}

// importGames reads the file as it arrives, so nothing of it is written to a temporary folder.
func (v *visit) importGames() error {
	defer io.Copy(io.Discard, v.r.Body) //nolint:errcheck // a browser shows no answer until it has sent everything
	file, err := v.uploadedFile()
	if err != nil {
		return play.InvalidRequest.Because("No file arrived, so nothing was added. Choose a file and try again.")
	}
	if v.field("shown") != v.keyID() {
		return v.refuseStale()
	}
	if err := v.enroll(); err != nil {
		return err
	}
	result, err := v.player.Import(v.ctx, func() (play.Import, error) { return request.ReadUpload(file) })
	if err != nil {
		return err
	}
	return v.finishForm(formResult{Action: imported, Import: result})
}

// uploadedFile reads a multipart form as far as its file, and keeps the field "shown" if that comes before it.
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
		if part.FormName() == "shown" {
			shown, _ := io.ReadAll(io.LimitReader(part, maxField)) // the next part reports a broken body
			v.r.Form.Set("shown", string(shown))
		}
	}
}
