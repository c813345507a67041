package histories

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/resolve"
	"function-aws-importer/function/state"
)

// A setup is how a world starts. Its zero value is the plainest.
type setup struct {
	shape shape
	// childNaming and childStage are those of each nested XR.
	childNaming naming
	childStage  int
	crossplane1 bool
	// hasNeighbours adds the same XR for another tenant, and in another cluster.
	hasNeighbours    bool
	specNamesRegions bool
	unlisted         *kind
	// partnerIsHidden means that the second account's ProviderConfig has only a Secret, which shows no account.
	partnerIsHidden bool

	// ownConfig is how the default ProviderConfig gets its credentials.
	ownConfig credentials

	// These are the step's settings.
	noScope, hasLookupRole, hasSSMCarrier, hasAccounts bool
}

type credentials string

const (
	irsa        credentials = ""
	assumedRole credentials = "assumedRole"
	onlyKeys    credentials = "onlyKeys"
)

// safeguards are the function's flags. Tests turn them off to show that each is needed.
type safeguards struct {
	checks        state.Checks
	rehearseEvery time.Duration
	onImport      v1beta1.Action
}

var allSafeguards = safeguards{state.AllChecks, time.Hour, v1beta1.Observe}

// A world is AWS and the clusters that use it.
type world struct {
	setup
	safeguards
	templates []*template
	aws       *cloud
	clusters  []*cluster
	// The first app is the one that is rebuilt in the end.
	apps   []*app
	serial int
	dice   dice
	// These are the settings that only a move turns on.
	allowsOverrides, failsIfNotFound bool

	// lacksStep means that the function is not installed yet.
	lacksStep bool
	// endedAbruptly means that the history left no time to settle.
	endedAbruptly bool

	// changed is set by whatever makes another turn worthwhile.
	changed bool
	// refusal is the last fatal result, and duplicates are the keys of what was created beside a living twin.
	refusal string
	// excuses are the exceptions that were needed.
	excuses []exception
	// hasSlipped means that the operator has made a slip.
	hasSlipped bool
	duplicates []string
	faults     []fault
	log        []string
}

// inWorld runs the function on a clock of its own, so that rehearsals take no waiting.
func inWorld(t *testing.T, s setup, templates []template, guards safeguards, run func(*world)) {
	t.Helper()
	synctest.Test(t, func(*testing.T) {
		w := &world{setup: s, safeguards: guards, aws: newCloud(s.unlisted)}
		for _, copied := range templates {
			w.templates = append(w.templates, &copied)
		}
		prod := w.addCluster("prod")
		w.addApp(prod, "team-a")
		if s.hasNeighbours {
			w.addApp(prod, "team-b")
			w.addApp(w.addCluster("staging"), "team-a")
		}
		run(w)
		time.Sleep(time.Hour) // Lets the function's background work end.
	})
}

func (w *world) addCluster(name string) *cluster {
	c := &cluster{name: name, scope: name, function: function.New(w.options())}
	for _, other := range w.clusters {
		c.otherScopes, other.otherScopes = append(c.otherScopes, other.name), append(other.otherScopes, name)
	}
	w.clusters = append(w.clusters, c)
	return c
}

func (w *world) addApp(c *cluster, tenant string) {
	a := &app{world: w, cluster: c, id: c.name + "-" + tenant, home: home{tenant, "shop"}}
	a.imports, a.formerly, a.secrets = map[place]string{}, map[int]string{}, map[string]string{}
	w.apps = append(w.apps, a)
	a.apply()
}

func (w *world) options() function.Options {
	return function.Options{
		Resolver:      resolve.New(w.aws.AWS, 1e9, time.Minute, nil),
		Region:        homeRegion,
		Checks:        w.checks,
		RehearseEvery: w.rehearseEvery,
		Defaults:      v1beta1.Settings{OnImport: w.onImport},
	}
}

func (a *app) settings() (s v1beta1.Settings) {
	if !a.noScope {
		s.Scope, s.FormerScope = a.cluster.scope, a.cluster.formerScope
	}
	if s.Scope != "" {
		s.OtherScopes = a.cluster.otherScopes
	}
	if a.failsIfNotFound {
		s.OnNotFound = v1beta1.Fail
	}
	s.AllowOverrides = new(a.allowsOverrides)
	if a.hasLookupRole {
		s.LookupRole = lookupRole
	}
	if a.hasSSMCarrier {
		s.Carrier = v1beta1.SSMParameter
	}
	return s
}

var accountEntries = []any{
	fields{"providerConfig": "default"},
	fields{
		"providerConfig":  partnerConfig,
		"assumeRoleChain": []any{fields{"roleARN": "arn:aws:iam::" + partnerAccount + ":role/" + lookupRole}},
	},
}

func (a *app) input() *structpb.Struct {
	s := a.settings()
	var accounts []any
	if a.hasAccounts {
		accounts = accountEntries
	}
	return toStruct(fields{
		"accounts": accounts, "otherScopes": list(s.OtherScopes),
		"scope": s.Scope, "formerScope": s.FormerScope, "lookupRole": s.LookupRole, "carrier": string(s.Carrier),
		"onNotFound": string(s.OnNotFound), "allowOverrides": *s.AllowOverrides,
	})
}

func (w *world) unique(prefix string) string {
	w.serial++
	return fmt.Sprintf("%s-%08x", prefix, w.serial)
}

// randomSuffix is one that the API server or Crossplane 1.x could make, and never comes twice.
func (w *world) randomSuffix() string {
	const alphabet = "bcdfghjklmnpqrstvwxz2456789"
	w.serial++
	suffix := make([]byte, 5)
	for i, n := 0, w.serial; i < len(suffix); i, n = i+1, n/len(alphabet) {
		suffix[i] = alphabet[n%len(alphabet)]
	}
	return string(suffix)
}

func (w *world) logf(format string, args ...any) {
	if line := fmt.Sprintf(format, args...); !slices.Contains(w.log[max(len(w.log)-3, 0):], line) {
		w.log = append(w.log, line)
	}
}

// reconcileAll takes the newest XRs first, so that a parent sees its child's latest condition.
func (w *world) reconcileAll() {
	for _, c := range w.clusters {
		for _, x := range slices.Backward(slices.Clone(c.xrs)) {
			x.reconcile()
		}
	}
	time.Sleep(5 * time.Second)
}

// advance takes turns between Crossplane and the provider, and stops early when neither has anything to do.
func (w *world) advance(turns int) (isQuiet bool) {
	for turn := range turns {
		if turn%2 == 0 {
			w.changed = false
			w.reconcileAll()
		} else {
			for _, c := range w.clusters {
				w.provide(c)
			}
			w.changed = w.aws.catchUp() || w.changed
		}
		w.checkManagers()
		if turn%2 == 1 && !w.changed {
			return true
		}
	}
	return false
}

func (w *world) settle() {
	if !w.advance(100) {
		w.blame(neverSettles, "after 100 turns")
	}
}

// rest lets every XR be rehearsed as it is now, and show the result.
func (w *world) rest() {
	w.settle()
	time.Sleep(time.Hour + time.Minute)
	w.reconcileAll()
	w.settle()
}
