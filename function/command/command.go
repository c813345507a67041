// Package command holds what audit, list and fill have in common: their settings, their streams and the kept report.
package command

import (
	"context"
	"errors"
	"io"
	"time"

	"function-aws-importer/function/defaults"
	"function-aws-importer/function/resolve"
)

// ErrAtRisk means that a command ran, and has reported something that is at risk, unchecked, in doubt or not restored.
var ErrAtRisk = errors.New("not everything would come back")

// A Setup is all that a command has of the world outside.
type Setup struct {
	// Given are the defaults in flags and variables.
	Given defaults.Defaults
	// Region is the caller's AWS_REGION. It counts only where the function's own is unknown.
	Region string
	// ConnectToAWS also returns the region of the caller's profile. A command that has no question for AWS never calls it.
	ConnectToAWS func(context.Context) (resolver *resolve.Resolver, region string, err error)
	Now          func() time.Time
	Sleep        func(time.Duration)

	// In is nil unless standard input is a pipe or a file.
	In       io.Reader
	Out, Err io.Writer
	// Progress is a terminal, or else it discards what it gets.
	Progress io.Writer
	// HasColors means that Out is a terminal whose user wants them.
	HasColors bool
}
