package state

import (
	"fmt"
	"slices"
	"strings"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/object"
)

// ConditionType is that of the function's condition.
const ConditionType = "Recoverable"

// A Condition is the function's, on an XR. It is zero if there is none.
type Condition struct {
	Reason  problem.Reason
	Message string
}

// IsTrue is its status.
func (c Condition) IsTrue() bool { return c.Reason == problem.ReasonRecoverable }

func readCondition(xr object.Object) Condition {
	c := xr.Condition(ConditionType)
	read := Condition{Reason: problem.Reason(c.Text("reason")), Message: c.Text("message")}
	// The status wins over the reason. Crossplane makes it Unknown when another step fails.
	if c.Text("status") == "True" {
		read.Reason = problem.ReasonRecoverable
	} else if c != nil && (read.IsTrue() || read.Reason == "") {
		read.Reason = "Unknown"
	}
	return read
}

func readBreakerOpened(xr object.Object) string {
	if c := xr.Condition("Responsive"); c.Text("status") == "False" {
		return c.Text("lastTransitionTime")
	}
	return ""
}

// FalseCondition is the condition for resources that are at risk.
func (s *State) FalseCondition(reason problem.Reason, atRisk *problem.Findings) Condition {
	message := fmt.Sprintf(
		"%s may not come back after a rebuild. %s",
		problem.CountResources(atRisk.Count()),
		atRisk.WithCommands(s.XR.Target()),
	)
	return Condition{Reason: reason, Message: message}
}

// HeldCondition is the condition while resources are held.
func (s *State) HeldCondition(held *problem.Findings) Condition {
	return Condition{Reason: problem.ReasonHeld, Message: problem.HeldMessage(held, s.XR.Target())}
}

// A Proof says what a true condition rests on. The XR's condition is the function's only lasting memory, and a
// condition has no field for this. So the Proof is a sentence of the message, which TrueCondition writes and RestsOn reads.
// No sentence holds a time, so the XR isn't written for nothing.
type Proof string

// The proofs that need no rehearsal.
const (
	RehearsalsAreOff Proof = "AWS has not confirmed that, since rehearsals are off."
	NeedsNoLookup    Proof = "None needs a lookup, so AWS has not confirmed anything."
)

const confirmed = "AWS has confirmed that in a rehearsal."

// Confirmed is the proof of a rehearsal that passed. It holds only for the Input and the tags that have this hash.
func Confirmed(hash string) Proof {
	return Proof(confirmed + " Its Input and tags have the hash " + hash + ".")
}

// TrueCondition is the condition of an XR that would come back.
func (s *State) TrueCondition(proof Proof) Condition {
	message := "Every AWS resource of this XR would come back after a rebuild. " + string(proof)
	if len(s.Children) > 0 {
		message += " For the XRs that it composes, see their own conditions."
	}
	if secrets := SecretNames(s.Resources...); len(secrets) > 0 {
		message += " " + problem.RestoreSecretsFirst(secrets)
	}
	return Condition{Reason: problem.ReasonRecoverable, Message: message}
}

// RestsOn reports whether the condition is true, and states one of the proofs.
func (c Condition) RestsOn(proofs ...Proof) bool {
	return c.IsTrue() && slices.ContainsFunc(proofs, func(proof Proof) bool { return strings.Contains(c.Message, string(proof)) })
}

func (c Condition) statesAProof() bool { return c.RestsOn(confirmed, RehearsalsAreOff, NeedsNoLookup) }
