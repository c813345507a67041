package function

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// A refusalCase provokes a refusal, and follows each of its ways out.
type refusalCase struct {
	// problem is its name in the package problem; finds are words of its finding.
	problem, finds string
	provoke        func(*site)
	ways           []way
}

// A way out is the sentence of the message that starts with when.
type way struct {
	when string
	do   action
	want externalNames
}

// An action is done only if the sentence asks for it. What the pattern captures is all that it learns from there.
type action struct {
	pattern string
	apply   func(s *site, r reading)
}

// A reading is what the operator has read.
type reading struct {
	message string
	// key is the first that the message names.
	key      string
	captured []string
}

var refusalCases = slices.Concat(lookupCases, siblingCases, checkCases, steeringCases, setupCases, pastCases)

func TestFollowingTheAdviceEndsWithTheRightResource(t *testing.T) {
	for _, c := range refusalCases {
		t.Run(c.problem, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				defer time.Sleep(time.Minute) // Lets calls that were left behind end.
				var ways []followed
				for _, w := range c.ways {
					ways = append(ways, c.follow(t, w))
				}
				first := slices.MinFunc(ways, func(a, b followed) int { return a.position - b.position })
				// A command comes last, since it may be the one that makes a duplicate.
				ways = slices.DeleteFunc(ways, func(f followed) bool { return f.isCommand })
				if !first.isLocal && slices.ContainsFunc(ways, func(f followed) bool { return f.isLocal }) {
					t.Error("the first way out changes the Composition, though another doesn't")
				}
			})
		})
	}
}

type followed struct {
	// position is where in the message it is.
	position int
	// isLocal means that it left the Composition as it was.
	isLocal, isCommand bool
}

var (
	firstKey    = regexp.MustCompile(`"([^"]+)"(?:, "(?:[^"\\]|\\.)+")*: `)
	sentenceEnd = regexp.MustCompile(`\.(\s|$)|\n`)
)

func (c refusalCase) follow(t *testing.T, w way) followed {
	t.Helper()
	s, second := newSite(), newXR("team-b")
	c.provoke(s)
	_, message := s.reconcile(s.xr, s.observed)
	start := strings.Index(message, w.when)
	if !strings.Contains(message, c.finds) || start < 0 {
		t.Fatalf("got the refusal %q, want %q and %q", message, c.finds, w.when)
	}
	sentence := sentenceEnd.Split(message[start:], 2)[0]
	captured := regexp.MustCompile(w.do.pattern).FindStringSubmatch(sentence)
	if captured == nil {
		t.Fatalf("%q doesn't say %q", sentence, w.do.pattern)
	}

	composition := s.composition()
	secondHad, _ := s.reconcile(second, nil)
	w.do.apply(s, reading{message: message, key: firstKey.FindStringSubmatch(message)[1], captured: captured[1:]})
	isLocal := s.composition() == composition

	if w.do.pattern == runsCommand.pattern && !isLocal {
		t.Errorf("%q changes the Composition", captured[0])
	}
	if got, refusal := s.reconcile(s.xr, s.observed); !maps.Equal(got, w.want) {
		t.Errorf("after %q of %q: got %q %s, want %q", captured[0], message, got, refusal, w.want)
	}
	if secondHas, refusal := s.reconcile(second, nil); isLocal && secondHad != nil && !maps.Equal(secondHas, secondHad) {
		t.Errorf("after %q: the second XR has %q %s, and had %q", captured[0], secondHas, refusal, secondHad)
	}
	return followed{start + strings.Index(sentence, captured[0]), isLocal, w.do.pattern == runsCommand.pattern}
}

func TestEveryRefusalHasItsAdviceFollowed(t *testing.T) {
	// Undecided is a bug, with no way out. The others are warnings and risks.
	covered := []string{
		"Undecided", "NoRegion", "HeldByPausedMR", "NotChecked", "Replaced", "StillRefersTo",
		"UnknownKey", "StaleImport", "SteeredIsAnothers", "AdoptedLacksTag", "FormerlyFoundNothing",
	}
	for _, c := range refusalCases {
		covered = append(covered, c.problem)
	}
	for _, name := range []string{"refusals.go", "checks.go", "steering.go", "setup.go", "past.go"} {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join("problem", name), nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			var declared *ast.Ident
			switch node := node.(type) {
			case *ast.FuncDecl:
				declared = node.Name
			case *ast.ValueSpec:
				declared = node.Names[0]
			default:
				return true
			}
			if declared.IsExported() && !slices.Contains(covered, declared.Name) {
				t.Errorf("problem.%s needs a refusalCase, or a place in the list of what is no refusal", declared.Name)
			}
			return false
		})
	}
}
