package worker

import (
	"context"
	"time"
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

// A backoff is a pause that doubles.
type backoff time.Duration

func newBackoff() *backoff { return new(backoff(5 * time.Millisecond)) }

func (b *backoff) wait(ctx context.Context, longest time.Duration) bool {
	*b = min(2**b, backoff(longest))
	return sleep(ctx, time.Duration(*b))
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
