package function

import (
	"time"

	"github.com/crossplane/function-sdk-go/logging"
	"github.com/prometheus/client_golang/prometheus"

	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/resolve"
	"function-aws-importer/function/state"
)

// Options are what the command line decides.
type Options struct {
	// Resolver is the way to AWS.
	Resolver *resolve.Resolver
	// Defaults apply where the Input is silent.
	Defaults v1beta1.Settings
	// Region is the function's own. It picks the partition of global resources, and is searched for records.
	Region string
	// OmitResourceVersion gives up the guard against applying a stale external name.
	OmitResourceVersion bool
	Checks              state.Checks
	// RehearseEvery is how often each recoverable XR's rebuild is tried; never if it is zero.
	RehearseEvery time.Duration
	// RehearsalMemory is how many bytes the rehearsals that run at once may hold. Zero means a default.
	RehearsalMemory int64

	// Log and Registerer may be nil.
	Log        logging.Logger
	Registerer prometheus.Registerer
}
