package main

import (
	"context"
	"fmt"
	"strings"
	"time"
)

// firstHour types the commands of docs/first-hour.md from top to bottom, and compares what the page and the README show.
// It leaves out the two that need a registry and AWS: 'make test-package' and 'make conformance' run those.
func firstHour(ctx context.Context, d *drill) string {
	t, typed, printed := d.newTerminal(), 0, ""
	defer func() {
		ctx, cancel := context.WithTimeout(d.life, time.Minute)
		defer cancel()
		t.run(ctx, 0, "kubectl delete xrd xpractices.example.org --ignore-not-found")
	}()
	var created []string
	for _, b := range blocksOf("docs/first-hour.md") {
		has := func(text string) bool { return strings.Contains(b.text, text) }
		switch {
		case b.language == "text":
			wantShown(b.text, printed)
			continue
		case b.language != "sh", has("make build-and-push-dev"), has("terraform "):
			continue
		case has("helm "):
			t.install(ctx, b.text, "--rehearse-every=1h")
		case has("--against") && !has("--wait"):
			printed, created = t.run(ctx, 1, b.text), d.cloud.ids("practice")
		case has("--wait"):
			printed = t.run(ctx, 0, b.text)
			if now := d.cloud.ids("practice"); len(created) != 2 || fmt.Sprint(now) != fmt.Sprint(created) {
				failf("AWS had %v after the loss, and has %v after the restore", created, now)
			}
		default:
			printed = t.run(ctx, 0, b.text)
		}
		typed++
	}
	wantShown(fromPage("README.md", "$ kubectl delete"), t.transcript)
	if left, writes := d.cloud.ids("practice"), d.cloud.writesTo("practice"); len(created) == 0 || len(left)+len(writes) > 0 {
		failf("of %v, the page left %v on AWS, and wrote %v", created, left, writes)
	}
	return fmt.Sprintf("%d blocks typed; the same ids (2); the output is as shown, and nothing is left on AWS", typed)
}
