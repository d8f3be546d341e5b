package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tdsweep/pkg/dashboard"
	"tdsweep/pkg/store"
	"tdsweep/pkg/usererr"
)

func init() { register(newDashboardCommand) }

func newDashboardCommand(app *app) *cobra.Command {
	var address string
	cmd := &cobra.Command{
		Use:   "dashboard",
		Short: "Serve a read-only web page: progress, rankings, figures and SQL",
		Long: `Dashboard serves the database to a browser until it is stopped, also while a
sweep runs. It never writes.

By default only this machine can reach it. On any other address it asks for a
secret: TDSWEEP_DASHBOARD_SECRET, or else a new one in the link that it prints.
It speaks plain HTTP, so across a network that you do not trust, use a tunnel.`,
		Example: `  tdsweep dashboard
  tdsweep dashboard --listen 9000
  ssh -L 8421:localhost:8421 HOST tdsweep dashboard`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().StringVar(&address, "listen", "127.0.0.1:8421", "the `ADDRESS` to serve at, or a port on loopback")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if _, err := strconv.Atoi(address); err == nil {
			address = "127.0.0.1:" + address
		}
		if _, _, err := net.SplitHostPort(address); err != nil {
			return usererr.Errorf("", 0, "--listen takes HOST:PORT or a port, not %q", address)
		}
		return withDatabase(app, func(db *store.DB) error { return serveDashboard(cmd, db, address) })
	}
	return cmd
}

func serveDashboard(cmd *cobra.Command, db *store.DB, address string) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	secret, link, err := dashboard.Access(listener.Addr().(*net.TCPAddr), os.Getenv("TDSWEEP_DASHBOARD_SECRET"))
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	pages := dashboard.New(dashboard.Config{DB: db, Version: version, Secret: secret})
	server := &http.Server{
		Handler:           pages,
		BaseContext:       func(net.Listener) context.Context { return cmd.Context() },
		ReadHeaderTimeout: 10 * time.Second,
		WriteTimeout:      5 * time.Minute,
		IdleTimeout:       time.Minute,
	}
	context.AfterFunc(cmd.Context(), func() { _ = server.Close() }) // Serve reports how it ended
	if secret != "" && !strings.Contains(link, "secret=") {
		cmd.PrintErrln("The page will ask for the secret in TDSWEEP_DASHBOARD_SECRET.")
	}
	cmd.PrintErrln("Serving the dashboard until Ctrl-C, at")
	if _, err := fmt.Fprintln(cmd.OutOrStdout(), link); err != nil {
		return err
	}
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return pages.Close()
}
