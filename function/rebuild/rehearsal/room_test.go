package rehearsal

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestTheXRThatIsDueLongestGetsATurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, longAgo := room{free: 10}, time.Now().Add(-time.Hour)
		r.enter("small", time.Now(), 10)
		leaveSpare := r.enter("first", time.Now(), 10)
		if leaveSpare == nil || r.enter("recent", time.Now(), 10) != nil || r.enter("large", longAgo, 1000) != nil {
			t.Fatal("want room for one XR, and the spare seat for one more")
		}
		leaveSpare()
		if r.enter("recent", time.Now(), 10) != nil {
			t.Error("the spare seat was not kept for the XR that is due longest")
		}
		leaveSpare = r.enter("large", longAgo, 1000)
		if leaveSpare == nil {
			t.Fatal("the XR that is due longest got no turn")
		}
		r.enter("deleted", longAgo, 10)
		leaveSpare()
		time.Sleep(forgetAfter + time.Second)
		if r.enter("recent", time.Now(), 10) == nil {
			t.Error("the spare seat is kept for an XR that never comes back")
		}
	})
}
