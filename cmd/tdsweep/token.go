package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"tdsweep/coordinator"
)

func init() { register(newTokenCommand) }

func newTokenCommand(app *app) *cobra.Command {
	var rotate bool
	var advertise string
	cmd := &cobra.Command{
		Use:   "token",
		Short: "Print the token with which workers join",
		Long: `Print the join token: the coordinator's address, a secret, and the pin of its
certificate. Whoever has it can read the problems and report results, so treat
it as a password. It stays the same across restarts.`,
		Example: `  (umask 077; tdsweep token > join.token)
  tdsweep token --rotate
  tdsweep token --advertise head.example:7422`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			given, err := addressFlag("advertise", advertise, coordinator.DefaultPort)
			if err != nil {
				return err
			}
			address := ""
			if given != nil {
				address = given.Reachable().String()
			}
			token, err := coordinator.Token(app.db, address, rotate)
			if errors.Is(err, coordinator.ErrNoToken) {
				return usageError(err)
			}
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), token.Reveal())
			return err
		},
	}
	cmd.Flags().BoolVar(&rotate, "rotate", false, "make a new secret, and turn away every worker that has the old one")
	cmd.Flags().StringVar(&advertise, "advertise", "", "put `HOST[:PORT]` in the token; this works before the coordinator has ever run")
	return cmd
}
