//go:build unix

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"codebreaker.example/codebreaker.git/internal/testenv"
)

// timeout is how long a page may take to do anything, on the slowest of machines.
const timeout = 60 * time.Second

// A launcher starts a browser whose profile is in a folder, and gives its one tab.
type launcher func(h *host, home string) *tab

// newHome makes a folder for a browser's profile.
func newHome(tb testing.TB) string {
	home := must(os.MkdirTemp("", "browser"))     //nolint:usetesting // TempDir fails its test if a late write stops its removal
	tb.Cleanup(func() { _ = os.RemoveAll(home) }) // its children may still be writing there
	return home
}

// find gives the first of some programs, or patterns of paths, that is installed.
func find(tb testing.TB, names ...string) string {
	for _, name := range names {
		if matches, _ := filepath.Glob(name); len(matches) > 0 {
			name = matches[0]
		}
		if program, err := exec.LookPath(name); err == nil {
			return program
		}
	}
	testenv.Missing(tb, names[0]+" is not installed")
	return ""
}

// start runs a program until the test ends. Kill ends it and all its processes, with no warning.
func start(tb testing.TB, program *exec.Cmd) (kill func()) {
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := program.Start(); err != nil {
		tb.Fatal(err)
	}
	kill = sync.OnceFunc(func() {
		_ = syscall.Kill(-program.Process.Pid, syscall.SIGKILL) // it may have ended by itself
		_ = program.Wait()                                      // it was killed
	})
	tb.Cleanup(kill)
	return kill
}

func launchChromium(h *host, home string) *tab {
	var process *exec.Cmd
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(find(h.tb, "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")), chromedp.UserDataDir(home),
		chromedp.NoSandbox, chromedp.DisableGPU, chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) { process, cmd.SysProcAttr = cmd, &syscall.SysProcAttr{Setpgid: true} }))
	ctx, release := chromedp.NewExecAllocator(context.Background(), options...)
	t := chromiumTab(h.tb, ctx)
	t.kill = sync.OnceFunc(func() {
		_ = syscall.Kill(-process.Process.Pid, syscall.SIGKILL) // it may have ended by itself
		release()
	})
	h.tb.Cleanup(t.kill)
	return t
}

func chromiumTab(tb testing.TB, browser context.Context) *tab { //nolint:revive // tb comes first in every helper
	ctx, _ := chromedp.NewContext(browser) // it ends with the browser
	if err := chromedp.Do(ctx); err != nil {
		tb.Fatal(err)
	}
	return &tab{tb: tb, chromium: ctx, evaluate: func(expression string) (json.RawMessage, error) {
		ctx, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		text, err := chromedp.Run(ctx, chromedp.Evaluate[string](
			`(async page => JSON.stringify(await (`+expression+`) ?? null))(window)`, chromedp.EvalAwaitPromise))
		return json.RawMessage(text), err
	}}
}

func launchFirefox(h *host, home string) *tab {
	const preferences = `user_pref("dom.disable_open_during_load", false); user_pref("browser.sessionstore.resume_from_crash", false);
		user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0); user_pref("dom.ipc.processPrelaunch.enabled", false);`
	if err := os.WriteFile(filepath.Join(home, "user.js"), []byte(preferences), 0o600); err != nil {
		h.tb.Fatal(err)
	}
	return remoteTab(h, []string{"HOME=" + home}, find(h.tb, "firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", home)
}

// launchWebKit starts WebKitGTK, the engine of every iPhone's browser, on a display of its own.
func launchWebKit(h *host, home string) *tab {
	browser := find(h.tb, "MiniBrowser", "/usr/lib/*/webkit2gtk-4*/MiniBrowser")
	server := exec.CommandContext(h.tb.Context(), find(h.tb, "Xvfb"), "-displayfd", "1", "-nolock")
	output := must(server.StdoutPipe())
	start(h.tb, server)
	display := strings.TrimSpace(must(bufio.NewReader(output).ReadString('\n')))
	return remoteTab(h, []string{"HOME=" + home, "DISPLAY=:" + display, "WEBKIT_DISABLE_COMPOSITING_MODE=1"},
		browser, "--javascript-can-open-windows-automatically=true")
}

// remotePage opens a window, and evaluates in turn each expression that the host gives it.
const remotePage = `<!doctype html><script type="module">
	const page = open();
	for (let reply = {}; ; ) {
		const expression = await (await fetch("", { method: "POST", body: JSON.stringify(reply) })).text();
		try { reply = { value: await eval(expression) ?? null }; } catch (error) { reply = { error: String(error) }; }
	}
</script>`

// remoteTab works a browser through a page of the host's. WebDriver will not do, since under it WebKit stores nothing.
func remoteTab(h *host, env []string, program string, args ...string) *tab {
	type reply struct {
		Value json.RawMessage
		Error string
	}
	expressions, replies := make(chan string), make(chan reply, 1)
	path := fmt.Sprint("/remote/", time.Now().UnixNano())
	h.mux.HandleFunc("GET "+path, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, remotePage) })
	h.mux.HandleFunc("POST "+path, func(w http.ResponseWriter, r *http.Request) {
		var last reply
		if json.Unmarshal(must(io.ReadAll(r.Body)), &last) == nil && (last.Value != nil || last.Error != "") {
			replies <- last
		}
		select {
		case expression := <-expressions:
			_, _ = io.WriteString(w, expression)
		case <-r.Context().Done():
		}
	})
	browser := exec.CommandContext(h.tb.Context(), program, append(args, h.origin+path)...)
	browser.Env = append(env, "PATH="+os.Getenv("PATH")) //nolint:gocritic // env is not used again
	return &tab{tb: h.tb, kill: start(h.tb, browser), evaluate: func(expression string) (json.RawMessage, error) {
		for send, deadline := expressions, time.After(timeout); ; send = nil {
			select {
			case send <- expression:
			case r := <-replies:
				if r.Error != "" {
					return nil, errors.New(r.Error)
				}
				return r.Value, nil
			case <-deadline:
				return nil, errors.New("the browser does not answer")
			}
		}
	}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
