//go:build !linux

package main

import (
	"context"
	"errors"
)

func isolate(context.Context) (inside bool, err error) {
	return false, errors.New("network namespaces need Linux: accept open metrics ports with DRILLFLAGS=-isolate=false")
}
