package worker

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// sleep reports whether it lasted to the end.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

// persist calls try until it succeeds, its error is permanent or ctx ends, with pauses that double up to longest.
func persist[T any](ctx context.Context, longest time.Duration, try func() (T, error)) (T, error) {
	pauses := &backoff.ExponentialBackOff{InitialInterval: 10 * time.Millisecond, Multiplier: 2, MaxInterval: longest, RandomizationFactor: 0.2}
	return backoff.Retry(ctx, try, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(0))
}

// interruptibly calls a function that takes no context, and stops waiting when
// ctx ends. A value that comes too late goes to discard.
func interruptibly[T any](ctx context.Context, call func() (T, error), discard func(T)) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	done := make(chan outcome)
	go func() {
		value, err := call()
		select {
		case done <- outcome{value, err}:
		case <-ctx.Done():
			if err == nil {
				discard(value)
			}
		}
	}()
	select {
	case o := <-done:
		return o.value, o.err
	case <-ctx.Done():
		return *new(T), ctx.Err()
	}
}
