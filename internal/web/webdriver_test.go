package web_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A driver sends a WebDriver command, by its name in the standard's URLs, to a browser other than Chromium.
type driver func(command string, params any) (json.RawMessage, error)

// startProgram runs a program with a home of its own until the test ends.
func startProgram(t *testing.T, env []string, name string, args ...string) (stdout io.Reader) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		unavailable(t, name+" is not installed")
	}
	home := must(os.MkdirTemp("", name)) //nolint:usetesting // t.TempDir fails its test if a late write stops its removal
	program := exec.CommandContext(t.Context(), name, args...)
	program.Env = append([]string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}, env...)
	program.Cancel = func() error { return program.Process.Signal(os.Interrupt) }
	program.WaitDelay = 5 * time.Second
	stdout = must(program.StdoutPipe())
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = program.Wait()     // it was interrupted
		_ = os.RemoveAll(home) // its children may still be writing there
	})
	return stdout
}

// eventually tries something until it works.
func eventually(t *testing.T, try func() error) {
	t.Helper()
	for deadline := time.Now().Add(timeout); ; time.Sleep(50 * time.Millisecond) {
		err := try()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

func freePort(t *testing.T) int {
	listener := must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// startWebKit starts WebKitGTK, the engine of every iPhone's browser, on a display of its own.
func startWebKit(t *testing.T) driver {
	display := must(bufio.NewReader(startProgram(t, nil, "Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24")).ReadString('\n'))
	port := freePort(t)
	startProgram(t, []string{"DISPLAY=:" + strings.TrimSpace(display), "WEBKIT_DISABLE_COMPOSITING_MODE=1"}, "WebKitWebDriver", fmt.Sprint("--port=", port))

	address := fmt.Sprintf("http://127.0.0.1:%d/session", port)
	send := func(method, path string, params any) (json.RawMessage, error) {
		request := must(http.NewRequest(method, address+path, bytes.NewReader(must(json.Marshal(params))))) //nolint:noctx // the last request outlasts the test's context
		response, err := (&http.Client{Timeout: timeout}).Do(request)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var reply struct{ Value json.RawMessage }
		if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode == http.StatusOK {
			return reply.Value, err
		}
		return nil, fmt.Errorf("%s: %s", path, reply.Value)
	}
	var session struct{ SessionID string }
	eventually(t, func() error {
		reply, err := send(http.MethodPost, "", object{"capabilities": object{}})
		if err != nil {
			return err
		}
		return json.Unmarshal(reply, &session)
	})
	return func(command string, params any) (json.RawMessage, error) {
		switch command {
		case "quit":
			return send(http.MethodDelete, "/"+session.SessionID, params)
		case "screenshot":
			return send(http.MethodGet, "/"+session.SessionID+"/"+command, params)
		default:
			return send(http.MethodPost, "/"+session.SessionID+"/"+command, params)
		}
	}
}

// marionetteCommands are Firefox's own names for the commands.
var marionetteCommands = map[string]string{
	"session": "WebDriver:NewSession", "url": "WebDriver:Navigate", "execute/sync": "WebDriver:ExecuteScript",
	"actions": "WebDriver:PerformActions", "screenshot": "WebDriver:TakeScreenshot", "quit": "Marionette:Quit",
}

// startFirefox starts Firefox, and speaks its Marionette protocol: each message is its length, a colon and JSON.
func startFirefox(t *testing.T) driver {
	profile, port := t.TempDir(), freePort(t)
	preferences := fmt.Sprintf(`user_pref("marionette.port", %d); user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);`, port)
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600); err != nil {
		t.Fatal(err)
	}
	startProgram(t, nil, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)

	var conn net.Conn
	eventually(t, func() (err error) {
		conn, err = new(net.Dialer).DialContext(t.Context(), "tcp", fmt.Sprint("127.0.0.1:", port))
		return err
	})
	t.Cleanup(func() { conn.Close() })
	replies := bufio.NewReader(conn)
	receive := func(into any) error {
		var length int64
		if _, err := fmt.Fscanf(replies, "%d:", &length); err != nil {
			return err
		}
		return json.NewDecoder(io.LimitReader(replies, length)).Decode(into)
	}
	send := func(command string, params any) (json.RawMessage, error) {
		message := must(json.Marshal([]any{0, 1, marionetteCommands[command], params}))
		var (
			failure object
			result  struct{ Value json.RawMessage }
		)
		_ = conn.SetDeadline(time.Now().Add(timeout)) // a closed connection fails the write too
		if _, err := fmt.Fprintf(conn, "%d:%s", len(message), message); err != nil {
			return nil, err
		}
		if err := receive(&[]any{new(int), new(int), &failure, &result}); err != nil || failure == nil {
			return result.Value, err
		}
		return nil, fmt.Errorf("%s: %v", command, failure["message"])
	}
	if err := receive(new(object)); err != nil { // its greeting
		t.Fatal(err)
	}
	must(send("session", object{}))
	return send
}

type object = map[string]any
