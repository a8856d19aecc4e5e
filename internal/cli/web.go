package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"net"

	"github.com/spf13/cobra"

	codebreaker "codebreaker.example/codebreaker.git"
	"codebreaker.example/codebreaker.git/internal/server"
	"codebreaker.example/codebreaker.git/internal/service"
)

func webCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "web",
		Short: "Play your own games in a browser",
		Long: `Web opens the games that you play in the terminal in your browser, so you can
start in one and finish in the other. It is for you alone, on this computer,
until you press Ctrl-C. To host games for other people, use serve.`,
		Example: `  codebreaker web
  codebreaker web --open=false    print the link, and open no browser`,
		Args: noArgs,
	}
	addr := cmd.Flags().String("addr", "127.0.0.1:0", "listen at this loopback `HOST:PORT`; port 0 picks a free one")
	open := cmd.Flags().Bool("open", true, "open the link in a browser")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if cmd.Flag("server").Changed {
			return usage(errors.New("web shows the games on this computer: for those on a server, open its address in your browser"))
		}
		host, _, err := net.SplitHostPort(*addr)
		if err == nil && !server.IsLoopback(host) {
			return usage(fmt.Errorf("web is for this computer alone, so --addr must be loopback, such as 127.0.0.1:8080, not %q; "+
				"to let others play, use serve", *addr))
		}
		return runWeb(cmd, *addr, *open)
	}
	return cmd
}

func runWeb(cmd *cobra.Command, addr string, open bool) (err error) {
	listener, err := listen("addr", addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	s, err := openStore(cmd)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()

	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	local := server.NewLocal(service.New(s, service.Config{}), server.Config{Version: version(), Source: codebreaker.Source, Log: log}, listener)
	fmt.Fprintf(cmd.OutOrStdout(), "Listening on http://%s\nOpen %s\n", listener.Addr(), local.Link())
	fmt.Fprintf(cmd.OutOrStdout(), "That link works once. After that, the same browser has your games at\n%s\nPress Ctrl-C to stop.\n", local.Home())
	if open {
		if err := openBrowser(local.Link()); err != nil {
			cmd.PrintErrln("No browser could be started, so open the link yourself.")
		}
	}
	return local.Run(cmd.Context())
}
