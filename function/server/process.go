package server

import (
	"math"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/crossplane/function-sdk-go/logging"
	"github.com/go-logr/zapr"
	"go.uber.org/zap"
)

// shareOfContainer leaves room for what Go's limit doesn't count, and for a burst between two collections.
const shareOfContainer = 0.7

// LimitMemory sets Go's soft limit from the container's, unless GOMEMLIMIT does. It returns the limit in bytes, or zero for none.
func LimitMemory() int64 {
	_, _ = memlimit.Set(memlimit.WithRatio(shareOfContainer)) // It fails where there is no container.
	if limit := debug.SetMemoryLimit(-1); limit < math.MaxInt64 {
		return limit
	}
	return 0
}

// NewLog writes JSON at either level. The SDK's debug log is in another format, which log collectors don't parse.
func NewLog(isDebug bool) (logging.Logger, error) {
	config := zap.NewProductionConfig()
	if isDebug {
		config.Level, config.Sampling = zap.NewAtomicLevelAt(zap.DebugLevel), nil
	}
	log, err := config.Build(zap.AddCallerSkip(1))
	if err != nil {
		return nil, err
	}
	return logging.NewLogrLogger(zapr.NewLogger(log)), nil
}
