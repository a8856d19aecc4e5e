package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
	"codebreaker.example/codebreaker.git/internal/words"
)

const (
	maxTries = 3
	maxWait  = 3 * time.Second // for Retry-After
	maxReply = 4 << 20

	// The limits of a large call.
	maxLargeReply = 1 << 30
	largeTimeout  = 6 * time.Minute
)

// A call is one request to the API, and what became of it.
type call struct {
	method, path string
	body         any  // sent as JSON, unless it is a []byte
	large        bool // it carries an export, or the results of a round, which may all need grading
	repeatable   bool // no harm is done if the server gets it twice

	status int
	unsure bool // an earlier try may have been carried out
}

// send makes a call, trying again where that is safe and may help, and decodes its answer.
func send[T any](ctx context.Context, c *Client, request *call) (answer T, err error) {
	for try := 1; ; try++ {
		wait, err := c.try(ctx, request, &answer)
		if wait == 0 || wait > maxWait || try == maxTries {
			return answer, err
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return answer, ctx.Err()
		}
	}
}

func get[T any](ctx context.Context, c *Client, path string) (T, error) {
	return send[T](ctx, c, &call{method: http.MethodGet, path: path, repeatable: true})
}

// try makes one request. It says how long to wait before another, or zero if there should be none.
func (c *Client) try(ctx context.Context, request *call, answer any) (wait time.Duration, err error) {
	header, body, err := c.exchange(ctx, request)
	if err != nil {
		if ctx.Err() != nil {
			return 0, ctx.Err()
		}
		if dial, ok := errors.AsType[*net.OpError](err); ok && dial.Op == "dial" {
			return 0, c.fault("cannot be reached: %v", dial.Err)
		}
		request.unsure = true
		if slow, ok := errors.AsType[net.Error](err); ok && slow.Timeout() {
			return 0, c.fault("did not answer within %s", words.Duration(c.timeout(request)))
		}
		if request.repeatable {
			wait = 200 * time.Millisecond
		}
		return wait, c.fault("gave no whole answer: %v", err)
	}
	if request.status == http.StatusNoContent && request.method == http.MethodDelete {
		return 0, nil
	}
	if request.status >= 200 && request.status < 300 {
		if err := unmarshal(body, answer); err != nil {
			return 0, c.garbled()
		}
		return 0, nil
	}

	failing := request.status >= http.StatusBadGateway && request.status <= http.StatusGatewayTimeout
	request.unsure = request.unsure || failing
	if request.status == http.StatusTooManyRequests || failing && request.repeatable {
		seconds, _ := strconv.ParseInt(header.Get("Retry-After"), 10, 16)
		wait = time.Duration(max(1, seconds)) * time.Second
	}
	return wait, c.problem(request.status, header, body)
}

func (c *Client) exchange(ctx context.Context, request *call) (http.Header, []byte, error) {
	sent, encoded := request.body.([]byte)
	if !encoded && request.body != nil {
		var err error
		sent, err = json.Marshal(request.body)
		if err != nil {
			return nil, nil, err
		}
	}
	r, err := http.NewRequestWithContext(ctx, request.method, c.site+wire.Prefix+request.path, bytes.NewReader(sent))
	if err != nil {
		return nil, nil, err
	}
	r.Header.Set("Content-Type", "application/json")
	limit := int64(maxReply)
	if request.large {
		limit = maxLargeReply
		r.Header.Set("Expect", "100-continue") // so that a refusal is heard, and not lost to a broken connection
	}
	if c.key != "" {
		r.Header.Set("Authorization", "Bearer "+c.key)
	}
	// A redirect is never followed, so the key goes to this server alone.
	httpClient := http.Client{Timeout: c.timeout(request), CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	reply, err := httpClient.Do(r)
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return nil, nil, wrapped.Err
	}
	defer reply.Body.Close()
	request.status = reply.StatusCode
	body, err := io.ReadAll(io.LimitReader(reply.Body, limit))
	return reply.Header, body, err
}

func (c *Client) timeout(request *call) time.Duration {
	if request.large {
		return largeTimeout
	}
	return c.Timeout
}

// problem turns an error's reply back into the refusal that it was, or else into a fault that names the server.
func (c *Client) problem(status int, header http.Header, body []byte) error {
	var problem wire.Problem
	_ = unmarshal(body, &problem) // a proxy's page leaves it empty
	reason, refused := strings.CutPrefix(problem.Type, wire.TypePrefix)
	switch {
	case status == http.StatusUnauthorized:
		return fmt.Errorf("the server at %s %w", c.site, ErrKeyRefused)
	case refused:
		return game.Reason(reason).Because("%s", problem.Detail)
	case status == http.StatusTooManyRequests:
		return c.fault("is limiting the rate of requests: wait a little and try again")
	case header.Get("Location") != "":
		return c.fault("has moved to %.200s", header.Get("Location"))
	case problem.Detail != "" && (status == http.StatusNotFound || status == http.StatusUnprocessableEntity):
		return c.fault("cannot do that, and may run an older release. It answered %d: %.300s", status, problem.Detail)
	case problem.Detail != "":
		return c.fault("answered %d: %.300s", status, problem.Detail)
	default:
		return c.fault("answered %d %s, and not as Codebreaker does", status, http.StatusText(status))
	}
}

func (c *Client) fault(format string, args ...any) error {
	return fmt.Errorf("the server at %s %s", c.site, play.Printable(fmt.Sprintf(format, args...)))
}

func (c *Client) garbled() error { return c.fault("gave an answer that is not Codebreaker's") }

// unmarshal makes every string printable on the way, so that no text from a server can drive a terminal.
// A [json.RawMessage] is left as it is, for its caller to do that.
func unmarshal(body []byte, into any) error {
	if _, raw := into.(*json.RawMessage); raw {
		return json.Unmarshal(body, into)
	}
	var tree any
	if err := json.Unmarshal(body, &tree); err != nil {
		return err
	}
	clean, err := json.Marshal(printable(tree))
	if err != nil {
		return err
	}
	return json.Unmarshal(clean, into)
}

func printable(node any) any {
	switch node := node.(type) {
	case string:
		return play.Printable(node)
	case []any:
		for i, child := range node {
			node[i] = printable(child)
		}
	case map[string]any:
		for name, child := range node {
			node[name] = printable(child)
		}
	}
	return node
}
