package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
)

// The limits on a connection. They are listed in docs/hosting.md.
const (
	headerTimeout  = 10 * time.Second
	readTimeout    = 20 * time.Second
	writeTimeout   = 60 * time.Second
	idleTimeout    = 2 * time.Minute
	stopTimeout    = 25 * time.Second
	maxHeaderBytes = 32 << 10
)

// Run serves the site, and its metrics unless that listener is nil, and clears away what expires.
// When the context ends, it finishes the requests in flight and returns.
func (s *Server) Run(ctx context.Context, site, metrics net.Listener) error {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return s.serve(ctx, site, s) })
	if metrics != nil {
		group.Go(func() error { return s.serve(ctx, metrics, s.metrics.handler) })
	}
	group.Go(func() error {
		s.expire(ctx)
		return nil
	})
	return group.Wait()
}

func (s *Server) serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: headerTimeout, ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
		MaxHeaderBytes: maxHeaderBytes,
		ErrorLog:       slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTimeout)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	s.config.Log.Warn("cut off requests that did not finish in time")
	return server.Close()
}

// expire sweeps the store every minute, or more often where games are kept for less.
func (s *Server) expire(ctx context.Context) {
	interval := min(time.Minute, max(time.Second, s.service.Keep()/2))
	for {
		if err := s.service.Expire(ctx); err != nil && ctx.Err() == nil {
			s.metrics.expiryErrors.Inc()
			s.config.Log.Error("expiry failed", "error", err)
		}
		select {
		case <-time.After(interval):
		case <-ctx.Done():
			return
		}
	}
}
