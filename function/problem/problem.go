// Package problem holds what the function tells its users when something is wrong, and puts it into short messages.
package problem

import "slices"

// A Problem tells an engineer under pressure what was found and what to set.
// Its text holds nothing that changes between retries.
type Problem struct {
	Code         Code
	Finding, Fix string
	// Remedy is the one command that mends it for this XR, if there is one.
	Remedy Remedy
	// AuditFix takes the place of a Fix that makes no sense on the command line.
	AuditFix string
	Cause    Cause
	// Passing means that trying again may be enough, so a rehearsal learns nothing from it.
	Passing bool
	// Reason is the Recoverable condition's, for a problem that can make it false.
	Reason Reason
}

// A Code says which problem this is, whatever ARNs and names its text has. It is the problem's name in this package.
type Code string

// The codes that other packages tell apart.
const (
	CodeBelongsToAnother    Code = "BelongsToAnother"
	CodeCarrierRefused      Code = "CarrierRefused"
	CodeHeldBySibling       Code = "HeldBySibling"
	CodeMatchInOtherAccount Code = "MatchInOtherAccount"
	CodeImportIsGone        Code = "ImportIsGone"
	CodeImportIsNotOurs     Code = "ImportIsNotOurs"
	CodeNoRecord            Code = "NoRecord"
	CodeNotFound            Code = "NotFound"
	CodeRecordsUnread       Code = "RecordsUnread"
	CodeScopeChanged        Code = "ScopeChanged"
	CodeNothingToAdopt      Code = "NothingToAdopt"
	CodeOnlyWithItsCarrier  Code = "OnlyWithItsCarrier"
	CodeSharedWithSibling   Code = "SharedWithSibling"
	CodeTagContradictsARN   Code = "TagContradictsARN"
	CodeWrongAccount        Code = "WrongAccount"
)

// Is reports whether the problem has one of the codes. A nil problem has none.
func (p *Problem) Is(codes ...Code) bool { return p != nil && slices.Contains(codes, p.Code) }

// A Cause lets the audit tell a refusal from a lookup that could not be made.
type Cause int

// The causes.
const (
	CauseDoubt Cause = iota
	CauseAWS
	CauseSetup
	// CauseUnchecked is for a match whose own service gave no answer.
	CauseUnchecked
)
