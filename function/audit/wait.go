package audit

import (
	"context"
	"fmt"
	"strings"
	"time"
)

const (
	pollEvery = 5 * time.Second
	// settleTime lets the function see a command that was typed just before, and a refusal that was about to pass, pass.
	settleTime = 10 * time.Second
	barWidth   = 20
)

// A progress counts the rows of a restore.
type progress struct{ all, restored, replaced, refused, held, missing, needingPerson int }

func progressOf(rows []restoreRow) progress {
	counts, needingPerson := map[string]int{}, 0
	for _, row := range rows {
		if counts[row.Status]++; row.NeedsPerson {
			needingPerson++
		}
	}
	return progress{len(rows), counts[restored], counts[replaced], counts[refused], counts[held], counts[missing], needingPerson}
}

func (p progress) isDone() bool { return p.restored == p.all }

func (p progress) String() string {
	return fmt.Sprintf(
		"%d of %d restored, %d replaced, %d refused, %d held, %d missing.",
		p.restored,
		p.all,
		p.replaced,
		p.refused,
		p.held,
		p.missing,
	)
}

func (p progress) bar() string {
	filled := barWidth * p.restored / p.all
	return fmt.Sprintf(
		"[%s%s] %d of %d restored",
		strings.Repeat("#", filled),
		strings.Repeat("-", barWidth-filled),
		p.restored,
		p.all,
	)
}

// wait returns when the restore is done, when all that is left needs a person, or when nothing has changed for too long.
// The last is how it ends for an XR that nobody applies: the cluster can't show whether that is still to come.
func (s *source) wait(ctx context.Context) error {
	defer func() { _, _ = fmt.Fprint(s.setup.Progress, clearLine) }()
	var now progress
	for changed := s.setup.Now(); ; {
		// A later reading may fail while providers are being installed. If that lasts, the report that follows tells of it.
		if r, err := s.report(ctx, false); err != nil && now.all == 0 {
			return err
		} else if err == nil && progressOf(r.Restore) != now {
			now, changed = progressOf(r.Restore), s.setup.Now()
		}
		_, _ = fmt.Fprint(s.setup.Progress, clearLine, now.bar())
		switch still := s.setup.Now().Sub(changed); {
		case now.isDone(), now.restored+now.needingPerson == now.all && still >= settleTime:
			return nil
		case still >= s.flags.Patience:
			_, _ = fmt.Fprint(s.setup.Progress, clearLine)
			_, _ = fmt.Fprintf(
				s.setup.Err,
				"Nothing has changed for %s, so the wait is over. --patience makes it longer.\n",
				s.flags.Patience,
			)
			return nil
		}
		s.setup.Sleep(pollEvery)
	}
}
