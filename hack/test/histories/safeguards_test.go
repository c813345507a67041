package histories

import (
	"testing"

	"function-aws-importer/function/input/v1beta1"
)

// The property is worth only as much as the faults that its histories can bring about.
func TestEachSafeguardIsMissed(t *testing.T) {
	const mostHistories = 500
	cases := map[string]struct {
		turnOff func(*safeguards)
		want    breach
	}{
		"the account check":  {func(s *safeguards) { s.checks.Account = false }, duplicate},
		"the holder check":   {func(s *safeguards) { s.checks.Holder = false }, twoManagers},
		"the liveness check": {func(s *safeguards) { s.checks.Liveness = false }, deadImport},
		"holds":              {func(s *safeguards) { s.onImport = v1beta1.Manage }, importWrites},
		"rehearsals":         {func(s *safeguards) { s.rehearseEvery = 0 }, wrongCondition},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			guards := allSafeguards
			c.turnOff(&guards)
			for seed := 1; seed <= mostHistories; seed++ {
				if play(t, newDice(seed).history().withValues(seed), guards).has(c.want) {
					t.Logf("seed %d: %s", seed, c.want)
					return
				}
			}
			t.Errorf("none of %d histories has the fault %q", mostHistories, c.want)
		})
	}
}
