package main

import (
	"cmp"
	"errors"
	"io"
	"log/slog"
	"os"
	"time"

	"github.com/spf13/cobra"

	"tdsweep/pkg/input"
	"tdsweep/pkg/queue"
	"tdsweep/pkg/usererr"
	"tdsweep/worker"
)

func init() { register(newWorkerCommand) }

// oneJobFlag is how a worker starts a child process for a job that it distrusts.
const oneJobFlag = "one-job"

func newWorkerCommand(*app) *cobra.Command {
	var flags nodeFlags
	var join, joinFile string
	var idleExit time.Duration
	var oneJob bool
	cmd := &cobra.Command{
		Use:   "worker",
		Short: "Compute jobs for a coordinator",
		Long: `Compute jobs for a coordinator. A worker needs no files and no database: only the
join token, from TDSWEEP_JOIN, --join-file or --join, or else --nats URL. It may
start before the coordinator, reconnects for ever, and saves and hands back its jobs on
SIGTERM or Ctrl-C.`,
		Example: `  TDSWEEP_JOIN=tdsweep://head:7422/... tdsweep worker
  tdsweep worker --join-file join.token --threads 16 --idle-exit 10m
  tdsweep worker --nats nats://nats.example:4222 --creds lab.creds`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 { // cobra's own message would repeat a token
				return errors.New("worker takes no arguments: give the token in TDSWEEP_JOIN, --join-file or --join")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			if oneJob {
				return worker.ServeOne(cmd.InOrStdin(), cmd.OutOrStdout())
			}
			n, err := flags.check(cmd, 1, slog.LevelInfo)
			if err != nil {
				return err
			}
			if idleExit < 0 {
				return usererr.Errorf("", 0, "--idle-exit is %v: give a positive time, such as 10m", idleExit)
			}
			if n.external == nil {
				token, err := readToken(cmd, join, joinFile)
				if err != nil {
					return err
				}
				n.external = new(token.Endpoint())
			}
			return work(cmd, n, idleExit)
		},
	}
	cmd.Flags().StringVar(&joinFile, "join-file", "", "read the join token from `FILE`, or from standard input for -")
	cmd.Flags().StringVar(&join, "join", "", "the join `TOKEN`; other users of the machine can see it here, but not in TDSWEEP_JOIN")
	cmd.Flags().DurationVar(&idleExit, "idle-exit", 0, "stop after this long with nothing to compute, such as 10m")
	cmd.Flags().BoolVar(&oneJob, oneJobFlag, false, "")
	cobra.CheckErr(cmd.Flags().MarkHidden(oneJobFlag))
	flags.addTo(cmd, "compute `N` jobs at once; the default follows the CPU quota")
	cmd.MarkFlagsMutuallyExclusive("join", "join-file", "nats")
	return cmd
}

func work(cmd *cobra.Command, n node, idleExit time.Duration) error {
	reserveProcessors(n.threads)
	config := workerConfig(n.threads)
	config.Endpoint, config.IdleExit, config.Log = *n.external, idleExit, n.console.log
	w := worker.New(config)
	health := func() error {
		if !w.Stats().InTouch {
			return errors.New("out of touch with the coordinator")
		}
		return nil
	}
	stopMetrics, err := serveMetrics(n, health, func() []reading { return workerMetrics(w.Stats()) })
	if err != nil {
		return err
	}
	defer stopMetrics()
	if err = w.Run(cmd.Context()); errors.Is(err, worker.ErrSeveralFleets) {
		return usageError(err)
	}
	return err
}

func readToken(cmd *cobra.Command, text, file string) (queue.Token, error) {
	if file != "" {
		source := cmd.InOrStdin()
		if file != "-" {
			opened, err := os.Open(file)
			if err != nil {
				return queue.Token{}, usererr.Errorf("", 0, "--join-file: %v; write it with `tdsweep token`", errors.Unwrap(err))
			}
			defer func() { _ = opened.Close() }()
			source = opened
		}
		data, err := io.ReadAll(io.LimitReader(input.Text(source), 4096))
		if err != nil {
			return queue.Token{}, usageError(err)
		}
		text = string(data)
	} else if text = cmp.Or(text, os.Getenv("TDSWEEP_JOIN")); text == "" {
		return queue.Token{}, usererr.Errorf("", 0, "a worker needs a join token, in TDSWEEP_JOIN, --join-file or --join, or else --nats URL; "+
			"`tdsweep token` prints one on the coordinator's machine")
	}
	token, err := queue.ParseToken(text)
	if err != nil {
		return token, usererr.Errorf(file, 0, "%v", err)
	}
	return token, nil
}
