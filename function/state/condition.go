package state

import (
	"fmt"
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
	for _, c := range xr.At("status").Objects("conditions") {
		if c.Text("type") != ConditionType {
			continue
		}
		read := Condition{Reason: problem.Reason(c.Text("reason")), Message: c.Text("message")}
		// The status wins over the reason. Crossplane makes it Unknown when another step fails.
		if c.Text("status") == "True" {
			read.Reason = problem.ReasonRecoverable
		} else if read.IsTrue() || read.Reason == "" {
			read.Reason = "Unknown"
		}
		return read
	}
	return Condition{}
}

// FalseCondition is the condition for resources that are at risk.
func FalseCondition(reason problem.Reason, atRisk *problem.Findings) Condition {
	message := fmt.Sprintf("%s may not come back after a rebuild. %s", problem.CountResources(atRisk.Count()), atRisk)
	return Condition{Reason: reason, Message: message}
}

// A Proof says what a true condition rests on. The XR's condition is the function's only lasting memory, and a
// condition has no field for this. So the Proof is a sentence of the message, which TrueCondition writes and Proof reads.
// No sentence holds a time, so the XR isn't written for nothing.
type Proof string

// The proofs.
const (
	NoProof          Proof = ""
	Confirmed        Proof = "AWS has confirmed that in a rehearsal."
	NotConfirmed     Proof = "AWS has not confirmed that yet."
	RehearsalsAreOff Proof = "AWS has not confirmed that, since rehearsals are off."
	NeedsNoLookup    Proof = "None needs a lookup, so AWS has not confirmed anything."
)

// TrueCondition is the condition of an XR that would come back.
func (s *State) TrueCondition(proof Proof) Condition {
	message := "Every AWS resource of this XR would come back after a rebuild. " + string(proof)
	if len(s.Children) > 0 {
		message += " For the XRs that it composes, see their own conditions."
	}
	return Condition{Reason: problem.ReasonRecoverable, Message: message}
}

// Proof returns NoProof for a condition that is not true, or that states none.
func (c Condition) Proof() Proof {
	for _, proof := range []Proof{Confirmed, NotConfirmed, RehearsalsAreOff, NeedsNoLookup} {
		if c.IsTrue() && strings.Contains(c.Message, string(proof)) {
			return proof
		}
	}
	return NoProof
}
