package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/netip"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// observe logs and counts a request. It names the route and never the URL,
// which a player can put anything in and which may hold a challenge's link.
func (s *Server) observe(r *http.Request, client netip.Addr, status int, took time.Duration) {
	route, status := cmp.Or(r.Pattern, "none"), cmp.Or(status, http.StatusOK)
	s.metrics.requests.WithLabelValues(route, strconv.Itoa(status)).Observe(took.Seconds())
	s.config.Log.LogAttrs(r.Context(), slog.LevelInfo, "request",
		slog.String("route", route), slog.Int("status", status), slog.Duration("took", took), slog.String("client", client.String()))
}

type metrics struct {
	handler      http.Handler
	requests     *prometheus.HistogramVec
	expiryErrors prometheus.Counter
}

func newMetrics() *metrics {
	m := &metrics{
		requests: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "codebreaker_http_request_duration_seconds", Help: "Time taken to answer requests.",
			Buckets: prometheus.ExponentialBuckets(0.001, 4, 8),
		}, []string{"route", "status"}),
		expiryErrors: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "codebreaker_expiry_errors_total", Help: "Sweeps for expired games that failed.",
		}),
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(m.requests, m.expiryErrors,
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	m.handler = mux
	return m
}

// A recorder notes the status of a reply, which stays zero unless it is set.
type recorder struct {
	http.ResponseWriter
	status int
}

func (r *recorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

// Unwrap is for [http.ResponseController].
func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
