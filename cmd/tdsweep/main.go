// Command tdsweep runs parameter sweeps of tail-averaged, regularised TD(0),
// on one machine or on a fleet, and stores every run in SQLite.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"tdsweep/pkg/fastblas"
	"tdsweep/pkg/memory"
	"tdsweep/pkg/queue"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

const (
	exitComplete    = 0
	exitFailed      = 1
	exitBadInput    = 2
	exitRunsMissing = 3
	exitInterrupted = 130
)

// exitError ends the program with a code of its own, after printing err if there is one.
type exitError struct {
	code int
	err  error
}

func (e exitError) Error() string {
	if e.err == nil {
		return ""
	}
	return e.err.Error()
}

func (e exitError) Unwrap() error { return e.err }

func main() {
	// The ballast is never touched, so it takes no memory. It keeps the
	// collector from running every few jobs while the heap is small.
	ballast := make([]byte, 32<<20)
	defer runtime.KeepAlive(ballast)
	memory.LimitGarbage()
	fastblas.Use()
	ctx := untilSignalled()
	abortOnCrash()
	cmd, err := execute(ctx)
	os.Exit(finish(ctx, cmd, err))
}

// untilSignalled returns a context that a signal ends. A second Ctrl-C then kills at once. A second
// SIGTERM does not while there may be work to save, since a batch system and its script may each send one.
func untilSignalled() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() {
		time.AfterFunc(200*time.Millisecond, func() { signal.Reset(os.Interrupt) })
		time.AfterFunc(2*queue.SaveGrace, stop)
	})
	return ctx
}

// abortOnCrash makes a panic end the process by SIGABRT, and without a core file. Go would exit 2,
// as for bad input, after which a service manager rightly does not start the program again.
func abortOnCrash() {
	if os.Getenv("GOTRACEBACK") == "" {
		_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{}) // lowering a limit cannot fail
		debug.SetTraceback("crash")
	}
}

// finish reports how a command ended, and returns the exit code.
func finish(ctx context.Context, cmd *cobra.Command, err error) int {
	if err == nil {
		return exitComplete
	}
	code := exitFailed
	if exit, ok := errors.AsType[exitError](err); ok {
		code = exit.code
	} else if _, ok := errors.AsType[*usererr.Error](err); ok {
		code = exitBadInput
	} else if ctx.Err() != nil {
		code, err = exitInterrupted, errors.New("interrupted")
	}
	switch format, _ := cmd.Flags().GetString("log-format"); {
	case err.Error() == "":
	case format == "json":
		newConsole(os.Stderr, true, slog.LevelError).log.Error(err.Error(), "exit_code", code)
	default:
		_, _ = fmt.Fprintln(os.Stderr, "tdsweep:", table.PrintableLines(err.Error()))
	}
	return code
}
