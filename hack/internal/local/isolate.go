package local

import "errors"

// ErrCannotIsolate is in Isolate's error if the system refused, so that a caller can add its own way out.
var ErrCannotIsolate = errors.New("cannot make a network namespace")
