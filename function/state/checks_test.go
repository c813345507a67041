package state

import "testing"

func TestChecksAsPeopleTypeThem(t *testing.T) {
	all := Checks{Account: true, Holder: true, Liveness: true}
	for list, want := range map[string]Checks{
		"account,holder,liveness": all,
		"":                        all,
		"Holder,\n liveness,":     {Holder: true, Liveness: true},
		"None":                    {},
	} {
		if got, err := ParseChecks(list); got != want || err != nil {
			t.Errorf("%q: got %+v, %v", list, got, err)
		}
	}
	for _, list := range []string{"holders", "none,holder"} {
		if _, err := ParseChecks(list); err == nil {
			t.Errorf("%q was accepted", list)
		}
	}
}
