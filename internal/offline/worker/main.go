//go:build js

// Worker is the game's program as a browser runs it. worker.js starts it, and hands it each request.
package main

import (
	"bytes"
	"context"
	"database/sql"
	"net/http"
	"syscall/js"

	"codebreaker.example/codebreaker.git/internal/offline"
	"codebreaker.example/codebreaker.git/internal/service"
)

func main() {
	host := js.Global().Get("codebreaker") // a Host of program.js
	site, err := offline.Open(context.Background(), sql.OpenDB(connection{host.Get("database")}), offline.Config{
		Folder: host.Get("folder").String(), Service: service.Config{Pace: pace},
	})
	if err != nil {
		host.Call("failed", err.Error())
		return
	}
	host.Call("started", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go serve(site, args[0], args[1]) // a call from JavaScript may not block
		return nil
	}))
	select {}
}

// serve answers a Question of program.js. A panic ends the program, and the worker starts another for the next request.
func serve(site *offline.Site, question, answer js.Value) {
	ctx := context.WithValue(context.Background(), pauseKey{}, question.Get("pause"))
	body := bytes.NewReader(goBytes(question.Get("body")))
	r, err := http.NewRequestWithContext(ctx, question.Get("method").String(), question.Get("address").String(), body)
	if err != nil {
		answer.Invoke(map[string]any{"status": http.StatusBadRequest, "headers": map[string]any{}, "body": jsBytes([]byte(err.Error()))})
		return
	}
	r.Header.Set("Content-Type", question.Get("type").String())
	r.Header.Set("Cookie", question.Get("cookie").String())

	w, headers := site.Answer(r), map[string]any{}
	for name := range w.Head {
		headers[name] = w.Head.Get(name)
	}
	answer.Invoke(map[string]any{"status": w.Status, "headers": headers, "body": jsBytes(w.Body.Bytes())})
}
