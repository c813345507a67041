//go:build !linux

package local

import (
	"context"
	"fmt"
)

// Isolate works only on Linux.
func Isolate(context.Context) (inside bool, err error) {
	return false, fmt.Errorf("%w: that needs Linux", ErrCannotIsolate)
}
