// Command tdsweep runs parameter sweeps of tail-averaged, regularised TD(0),
// on one machine or on a fleet, and stores every run in SQLite.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"tdsweep/pkg/fastblas"
	"tdsweep/pkg/memory"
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
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal kills at once
	os.Exit(finish(ctx, execute(ctx), os.Stderr))
}

// finish reports how a command ended, and returns the exit code.
func finish(ctx context.Context, err error, stderr io.Writer) int {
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
	if message := err.Error(); message != "" {
		_, _ = fmt.Fprintln(stderr, "tdsweep:", table.PrintableLines(message))
	}
	return code
}
