// Package problem holds what the function tells its users when something is wrong, and puts it into short messages.
package problem

// A Problem tells an engineer under pressure what was found and what to set.
// Its text holds nothing that changes between retries.
type Problem struct {
	Finding, Fix string
	// AuditFix takes the place of a Fix that makes no sense on the command line.
	AuditFix string
	Cause    Cause
	// Passing means that trying again may be enough, so a rehearsal learns nothing from it.
	Passing bool
	// Reason is the Recoverable condition's, for a problem that can make it false.
	Reason Reason
}

// A Cause lets the audit tell a refusal from a lookup that could not be made.
type Cause int

// The causes.
const (
	CauseDoubt Cause = iota
	CauseAWS
	CauseSetup
)
