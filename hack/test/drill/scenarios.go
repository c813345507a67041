package main

import "context"

// A scenario returns what it saw. The witness fails it if an MR ever shows an empty or foreign name.
type scenario struct {
	name string
	run  func(context.Context, *drill) string
	// needsV2 says why Crossplane 1 can't run it, if so.
	needsV2 string
	// isOnRequest keeps a slow or noisy measurement out of a run that has no ONLY.
	isOnRequest bool
}

// Each group is a file, scenario_*.go. AWS keeps what a scenario made, so every app needs a name of its own.
var scenarios = []scenario{
	{name: "an MR deleted twenty times", run: mrDeleted},
	{name: "an XR re-created", run: xrRecreated},
	{name: "a claim re-created", run: claimRecreated},
	{name: "a network with untaggable parts", run: networkRecreated},
	{name: "a hosted zone", run: zoneRecreated},
	{name: "two regions and two accounts", run: regionsAndAccounts},
	{name: "a lone role", run: loneRole},
	{name: "a lone record with the SSM carrier", run: loneRecord},
	{name: "a lone role in a namespace, with it", run: loneTeamRole, needsV2: "its XR and MRs are namespaced"},
	{name: "etcd wiped, with and without the step", run: etcdWiped},

	{name: "two namespaces with the same names", run: twoNamespaces, needsV2: "its XRs and MRs are namespaced"},
	{name: "two claims with the same name", run: twoClaims},
	{name: "a second scope", run: secondScope},
	{name: "a mistyped scope", run: mistypedScope},
	{name: "a twin, and the advised command", run: twinIsNew},
	{name: "XRs three and four levels deep", run: nestedXRs},

	{name: "a claim whose first XR is alive", run: firstXRAlive},
	{name: "old MRs still terminating", run: stillTerminating},
	{name: "a deleted group that is still listed", run: deletedButListed},
	{name: "a ProviderConfig in another account", run: anotherAccount},
	{name: "a ProviderConfig that keeps changing", run: busyProviderConfig},
	{name: "a first rehearsal, with no nudge", run: firstRehearsal, needsV2: "only that reconciles when a TTL ends"},
	{name: "a rehearsal that fails and recovers", run: rehearsalFails},

	{name: "a rule stuck on sgr-stub", run: stuckRule},
	{name: "the function killed and AWS failing", run: troubledRestore},
	{name: "an id changed during a call", run: idChanged},

	{name: "selectors within an XR", run: selectorsWithinAnXR},
	{name: "a selector across XRs", run: selectorAcrossXRs},
	{name: "a selector of a later stage", run: selectorFromALaterStage},
	{name: "a selector inside a block", run: selectorInsideABlock},
	{name: "a list filled in by the Composition", run: listFilledIn},
	{name: "an MR deleted during a reconcile", run: deletedMidway},
	{name: "100 rebuilds with selectors", run: hundredRebuilds},

	{name: "a difference, and its accept", run: differenceAccepted},
	{name: "a held MR deleted", run: heldMRDeleted},
	{name: "a new XR beside a lingering MR", run: oldMRLingers},
	{name: "a missing Secret, and its accept", run: secretMissing, needsV2: "only that can be asked for a Secret"},
	{name: "a missing role under Fail", run: missingRole},

	{name: "a revert under the validating policy", run: revertRefused},
	{name: "a revert under the mutating policy", run: revertMended},

	{name: "the step removed", run: stepRemoved},
	{name: "the step removed beside MRs applied client-side", run: appliedClientSide},

	{name: "the overrides policy", run: overridesPolicy},
	{name: "moving from Terraform", run: fromTerraform},
	{name: "moving from blue to green", run: blueToGreen},
	{name: "moving to another key", run: keyRenamed},
	{name: "moving to another key too soon", run: keyRenamedTooSoon},
	{name: "moving to another key and policy", run: keyRenamedWithNewPolicy},
	{name: "moving to another key with no record", run: keyRenamedWithNoRecord},
	{name: "moving to another claim", run: claimRenamed},
	{name: "moving to another XR kind", run: kindRenamed},
	{name: "moving from Crossplane v1 to v2", run: v1ToV2, needsV2: "it moves to namespaced XRs"},

	{name: "the runbook, for 20 XRs", run: worstDay},
	{name: "the audit CronJob", run: auditCronJob},

	{name: "the first hour, as the manual has it", run: firstHour},

	{name: "the chart, and restore=true", run: chartInstalled},
	{name: "the chart's policy that appends the step", run: stepAppended},
	{name: "the chart's policy on data loss", run: dataLossDenied},
	{name: "the chart's alerts and dashboard", run: monitored},
	{name: "the install manifests", run: installManifests},
	{name: "the cost of resourceVersion", run: resourceVersionCost},

	{
		name:        "nested XRs with open circuit breakers",
		run:         openBreakers,
		needsV2:     "only that has circuit breakers",
		isOnRequest: true,
	},
	{name: "the cost of holds", run: holdsCost, isOnRequest: true},
}

// The step's Inputs.
const (
	prod           = "scope: prod"
	withLookupRole = prod + ", lookupRole: importer"
	withCarrier    = prod + ", carrier: SSMParameter"
	withOverrides  = withRegion + ", allowOverrides: true"
	// inRegion is what a global kind's record needs to count as recoverable.
	inRegion   = "regions: [eu-west-1]"
	withRegion = prod + ", " + inRegion
	// neverCreating is added to an Input for the time of a move.
	neverCreating = ", onNotFound: Fail"
)

var (
	pair    = []part{{key: "vpc", kind: vpc}, {key: "group", kind: group}}
	network = []part{
		{key: "vpc", kind: vpc},
		{key: "routes", kind: routeTable},
		{key: "subnet-a", kind: subnet},
		{key: "subnet-b", kind: subnet},
		{key: "association-a", kind: association},
		{key: "association-b", kind: association},
	}
	twoAccounts = []part{{key: "here", kind: vpc}, {key: "other", kind: vpc, config: "other-account"}}
)

// newApp returns a cluster-scoped XR that has the step. Nothing is applied yet.
func (d *drill) newApp(name string, parts ...part) *app {
	return &app{drill: d, name: name, input: prod, parts: parts}
}

func (d *drill) newClaim(name string, parts ...part) *app {
	return &app{drill: d, name: name, kind: claim, namespace: "team-a", input: prod, parts: parts}
}

// newTeamApp returns a namespaced XR, whose parts must be of namespaced kinds.
func (d *drill) newTeamApp(namespace, name string, parts ...part) *app {
	return &app{drill: d, name: name, kind: teamStack, namespace: namespace, input: prod, parts: parts}
}
