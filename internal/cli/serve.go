package cli

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	codebreaker "codebreaker.example/codebreaker.git"
	"codebreaker.example/codebreaker.git/internal/client"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/server"
	"codebreaker.example/codebreaker.git/internal/service"
)

// heapBallast is memory that is never touched, but makes the collector run less often while the heap is small.
// That saves a busy server about 6% of its time. A higher GOGC would too, but would multiply a large heap.
const heapBallast = 24 << 20

type serveFlags struct {
	addr, metricsAddr, publicURL string
	logLevel, logFormat          string
	proxies                      []string
	keep                         durationFlag
	rateLimit                    int
	open, assistant              bool
}

func serveCommand() *cobra.Command {
	f := serveFlags{keep: durationFlag{service.DefaultKeep}}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Host the web game and the REST API",
		Long: `Serve hosts private games for any number of players, in a browser and over REST.
Each flag has an environment variable: --rate-limit is CODEBREAKER_RATE_LIMIT.`,
		Example: `  codebreaker serve --open            play in your own browser
  codebreaker serve --addr :8080      for everyone on your network
  codebreaker serve --public-url https://example.org --trusted-proxies 127.0.0.1`,
		Args: noArgs,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&f.addr, "addr", play.DefaultAddress, "listen at `HOST:PORT`; port 0 picks a free one")
	flags.BoolVar(&f.open, "open", false, "open the game in a browser")
	flags.Var(&f.keep, "keep", "keep a game for this `DURATION` after its last move, such as 7d or 12h")
	flags.IntVar(&f.rateLimit, "rate-limit", server.DefaultRateLimit, "`N` requests a second for one address; 0 for no limit")
	flags.BoolVar(&f.assistant, "assistant", true, "offer the page that solves any board; turn it off for a lesson")
	flags.StringVar(&f.metricsAddr, "metrics-addr", "", "serve Prometheus metrics at `HOST:PORT`")
	flags.StringVar(&f.publicURL, "public-url", "", "the `URL` at which players reach the server, for links")
	flags.StringSliceVar(&f.proxies, "trusted-proxies", nil, "believe X-Forwarded headers from these `ADDRESSES` or ranges")
	flags.StringVar(&f.logLevel, "log-level", "info", "log from this `LEVEL` up: info, warn or error")
	flags.StringVar(&f.logFormat, "log-format", "text", "log in this `FORMAT`: text or json")
	completeFlag(cmd, "log-level", "info", "warn", "error")
	completeFlag(cmd, "log-format", "text", "json")
	return cmd
}

func (f *serveFlags) run(cmd *cobra.Command, _ []string) (err error) {
	if err := readEnvironment(cmd.LocalFlags()); err != nil {
		return usage(err)
	}
	config, err := f.config(cmd)
	if err != nil {
		return usage(err)
	}
	site, err := listen("addr", f.addr)
	if err != nil {
		return err
	}
	defer site.Close()
	var metrics net.Listener
	if f.metricsAddr != "" {
		metrics, err = listen("metrics-addr", f.metricsAddr)
		if err != nil {
			return err
		}
		defer metrics.Close()
	}
	s, err := openStore(cmd)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()

	// A log or an output that nobody reads any longer is no reason to stop serving.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	defer runtime.KeepAlive(make([]byte, heapBallast))
	config.NetworkHost = cmp.Or(networkHosts(site)...) // the first, if any
	host := server.New(service.New(s, service.Config{Keep: f.keep.Duration}), config)
	config.Log.Info("serving", "store", s.String(), "keep", f.keep.Duration, "version", config.Version)
	announce(cmd.OutOrStdout(), site, metrics)
	if f.open {
		if err := openBrowser(localURL(site)); err != nil {
			config.Log.Warn("no browser could be opened, so open the address yourself", "error", err)
		}
	}
	defer config.Log.Info("stopped")
	return host.Run(cmd.Context(), site, metrics)
}

// readEnvironment fills in the flags that were not given.
func readEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if value := os.Getenv(envName(flag.Name)); value != "" && !flag.Changed {
			if setErr := flag.Value.Set(value); setErr != nil {
				err = fmt.Errorf("%s: %w", envName(flag.Name), explainValue(flag, value, setErr))
			}
		}
	})
	return err
}

func (f *serveFlags) config(cmd *cobra.Command) (config server.Config, err error) {
	const maxRate = 1_000_000
	config = server.Config{RateLimit: f.rateLimit, NoAssistant: !f.assistant, Version: version(), Source: codebreaker.Source}
	if f.keep.Duration < time.Second {
		return config, fmt.Errorf("--keep must be a second or more, not %s", f.keep)
	}
	if f.rateLimit < 0 || f.rateLimit > maxRate {
		return config, fmt.Errorf("--rate-limit must be from 0 to %d, not %d", maxRate, f.rateLimit)
	}
	if f.publicURL != "" {
		config.PublicURL, err = parsePublicURL(f.publicURL)
		if err != nil {
			return config, fmt.Errorf("--public-url: %w", err)
		}
	}
	for _, proxy := range f.proxies {
		prefix, err := parseProxy(strings.TrimSpace(proxy))
		if err != nil {
			return config, fmt.Errorf("--trusted-proxies takes addresses and ranges such as 10.0.0.0/8, not %q", proxy)
		}
		config.TrustedProxies = append(config.TrustedProxies, prefix)
	}

	var level slog.Level
	if err := level.UnmarshalText([]byte(f.logLevel)); err != nil {
		return config, fmt.Errorf("--log-level is info, warn or error, not %q", f.logLevel)
	}
	switch options := (&slog.HandlerOptions{Level: level}); f.logFormat {
	case "text":
		config.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), options))
	case "json":
		config.Log = slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), options))
	default:
		return config, fmt.Errorf("--log-format is text or json, not %q", f.logFormat)
	}
	return config, nil
}

func parsePublicURL(address string) (*url.URL, error) {
	site, err := client.ParseSite(address)
	if err != nil {
		return nil, err
	}
	if whole, err := url.Parse(address); err == nil && strings.Trim(whole.Path, "/") != "" {
		return nil, errors.New("the game is served at the root of its host, so the URL can have no path")
	}
	return url.Parse(site)
}

func parseProxy(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		return address.Unmap().Prefix(address.Unmap().BitLen())
	}
	return netip.ParsePrefix(text)
}
