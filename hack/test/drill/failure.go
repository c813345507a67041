package main

import (
	"context"
	"fmt"
	"time"
)

const pollInterval = 100 * time.Millisecond

// A failure ends a scenario early, so that scenarios read as plain lists of steps.
type failure struct{ error }

func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func failf(format string, args ...any) { check(fmt.Errorf(format, args...)) }

// attempt turns a failure back into an error.
func attempt(steps func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			err = cause.error
		default:
			panic(cause)
		}
	}()
	steps()
	return nil
}

// await polls until there is no error, and fails with the last one.
func await(ctx context.Context, condition func() error) {
	for err := condition(); err != nil; {
		select {
		case <-ctx.Done():
			failf("gave up waiting: %w", err)
		case <-time.After(pollInterval):
		}
		if latest := condition(); latest == nil || ctx.Err() == nil {
			err = latest
		}
	}
}

// throughout polls for a while, and fails with the first error.
func throughout(period time.Duration, condition func() error) {
	for end := time.Now().Add(period); time.Now().Before(end); time.Sleep(pollInterval) {
		check(condition())
	}
}
