package stored

import "encoding/json"

// A Hold is what a held MR's annotation says. The function has no other memory of a hold.
type Hold struct {
	// By is the route of its import, or one of the other grounds below.
	By string `json:"by"`
	// Policies are the Composition's managementPolicies, or nil if it sets none.
	Policies []string `json:"policies,omitzero"`
	// Synced repeats whether the MR is synced. A change of the annotation wakes the provider, which would otherwise wait for its poll.
	Synced bool `json:"synced,omitempty"`
	// Awaits is the cause of a hold that only a person can end. It is empty for any other.
	Awaits string `json:"awaits,omitempty"`
	// StaleID is the id in a status that is about the resource which the MR had before its external name was corrected.
	StaleID string `json:"staleID,omitempty"`
	// UID is that of the MR which has passed the hold's first step. It is empty until then.
	UID string `json:"uid,omitempty"`
}

// The grounds for a hold besides an import.
const (
	// HeldByPin is for an existing resource whose external name the Composition gives.
	HeldByPin = "pin"
	// HeldByNamesake is for an MR whose name another scope has, perhaps in another parent.
	HeldByNamesake = "namesake"
	// HeldByHand is for an MR that got its external name from outside the pipeline, while it was held in doubt.
	HeldByHand = "hand"
	// HeldByFail is for a resource that only the provider can look for, while nothing may be created.
	HeldByFail = "fail"
	// HeldByOutgoingMR is for a resource that would be applied to an MR which is being deleted, and whose AWS resource is to stay.
	HeldByOutgoingMR = "outgoing"
	// HeldInDoubt is for an MR whose lookup has yet to say whether it is new.
	HeldInDoubt = "doubt"
)

// ReadHold returns nil for a text that String didn't write.
func ReadHold(text string) *Hold {
	if text == "" {
		return nil
	}
	var h Hold
	if json.Unmarshal([]byte(text), &h) != nil || h.By == "" {
		return nil
	}
	return &h
}

func (h *Hold) String() string {
	text, _ := json.Marshal(h) // These fields always encode.
	return string(text)
}

// IsInDoubt is false for no Hold.
func (h *Hold) IsInDoubt() bool { return h != nil && h.By == HeldInDoubt }
