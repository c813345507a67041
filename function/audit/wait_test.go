package audit

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"function-aws-importer/function/command"
)

// A shop is an XR with one VPC. Its fields are YAML, or empty for a VPC that is as it was before the loss.
type shop struct {
	scope, externalName, annotations, status, xrStatus string
	lacksMR                                            bool
}

const (
	observed     = `{atProvider: {id: vpc-1, arn: "arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1", cidrBlock: 10.1.0.0/16}, conditions: [{type: Synced, status: "True"}]}`
	createdFirst = `crossplane.io/external-create-succeeded: "2026-01-01T00:00:00Z"`
	heldForNow   = `aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'`
	heldForGood  = `aws-importer.fn.wellhub.cloud/held: '{"by":"owner","awaits":"differs"}'`
)

func (s shop) String() string {
	xr := fmt.Sprintf(`
---
{apiVersion: example.org/v1, kind: XShop, metadata: {name: shop, uid: u}, spec: {compositionRef: {name: shop}}, status: %s}
`, cmp.Or(s.xrStatus, "{}"))
	if s.lacksMR {
		return xr
	}
	policies := `["*"]`
	if strings.Contains(s.annotations, "/held") {
		policies = "[Observe]"
	}
	return xr + fmt.Sprintf(`---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: shop-vpc
  ownerReferences: [{apiVersion: example.org/v1, kind: XShop, name: shop, uid: u, controller: true}]
  annotations: {crossplane.io/composition-resource-name: vpc, crossplane.io/external-name: %s, %s}
spec:
  managementPolicies: %s
  forProvider: {region: eu-west-1, cidrBlock: 10.0.0.0/16, tags: {crossplane-scope: %s, crossplane-owner: "xshop.example.org:shop"}}
status: %s
`, cmp.Or(s.externalName, "vpc-1"), s.annotations, policies, cmp.Or(s.scope, "prod-eu"), cmp.Or(s.status, observed))
}

func refusal(message string) string {
	return fmt.Sprintf(`{conditions: [{type: Synced, status: "False", message: %q}]}`, message)
}

// afterALoss returns a control plane that has the function and nothing else, and the flags for comparing it with its past.
func afterALoss(t *testing.T) (*controlPlane, Flags) {
	t.Helper()
	c := newControlPlane(t, example, shop{annotations: createdFirst}.String()+installedAsProd)
	kept, _ := c.audit(t, Flags{Output: "json"})
	c.set(t, installedAsProd)
	return c, Flags{Against: new(writeFile(t, kept)), Patience: time.Minute}
}

func TestWhatCountsAsRestored(t *testing.T) {
	const accept = "To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=vpc"
	const describe = "describe vpc.ec2.aws.upbound.io shop-vpc"
	for name, tc := range map[string]struct {
		now  shop
		want []string
	}{
		"imported":     {shop{}, []string{"1 of 1 restored"}},
		"never lost":   {shop{annotations: createdFirst}, []string{"1 of 1 restored"}},
		"created anew": {shop{annotations: strings.Replace(createdFirst, "01T", "02T", 1)}, []string{"1 replaced", "created it anew"}},
		"not observed": {shop{status: "{}"}, []string{"1 missing", "yet to report", describe}},
		"not synced": {
			shop{status: `{atProvider: {id: vpc-1}, conditions: [{type: Synced, status: "False", message: "needs replacing"}]}`},
			[]string{"1 missing", `says "needs replacing"`, describe},
		},
		"stuck in a creation": {
			shop{
				annotations: `crossplane.io/external-create-pending: "2026-01-02T00:00:00Z"`,
				status:      `{conditions: [{type: Synced, status: "False", message: "cannot determine creation result"}]}`,
			},
			[]string{"1 missing", " you ", "never learned the result", describe},
		},
		"a duplicate": {
			shop{externalName: "vpc-2"},
			[]string{"1 replaced", " annotate vpc.ec2.aws.upbound.io shop-vpc --overwrite crossplane.io/external-name=vpc-1"},
		},
		"being observed": {shop{annotations: heldForNow}, []string{"1 held", "time"}},
		"differs": {
			shop{annotations: heldForGood, xrStatus: `{conditions: [{type: Recoverable, status: "False", reason: Held, message: "Holding.\n` + accept + `"}]}`},
			[]string{"1 held", `"vpc" differs in "cidrBlock" (AWS has "10.1.0.0/16", and the Composition wants "10.0.0.0/16")`, "\n    To accept that, run: kubectl ", "/accept=vpc\n"},
		},
		"refused": {
			shop{lacksMR: true, xrStatus: refusal(`Refused 1 resource, so nothing was applied. "vpc": several resources match.`)},
			[]string{"1 refused", "several resources match", " annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/import=vpc=vpc-1"},
		},
		"a later stage": {shop{lacksMR: true}, []string{"1 missing", "describe xshop.example.org shop"}},
	} {
		t.Run(name, func(t *testing.T) {
			c, flags := afterALoss(t)
			c.set(t, tc.now.String()+installedAsProd)
			c.ConnectToAWS = nil // The table needs no AWS.
			out, err := c.audit(t, flags)
			if wantTexts(t, out, tc.want...); (err == nil) != strings.HasPrefix(out, "1 of 1 restored") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAClusterWithAnotherScopeIsAnError(t *testing.T) {
	for want, objects := range map[string]string{
		`the installed function has the scope "prod-ue"`: installed(`env: [{name: IMPORTER_SCOPE, value: prod-ue}]`),
		`the installed function has the scope ""`:        installed(`env: []`),
		`the MRs are tagged with "staging"`:              shop{scope: "staging"}.String(),
		"not everything would come back":                 installed(`args: [--scope=prod-2, --former-scope=prod-eu]`),
	} {
		c, flags := afterALoss(t)
		c.set(t, objects)
		if _, err := c.audit(t, flags); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWaitEndsWhenDoneOrWhenOnlyAPersonCanHelp(t *testing.T) {
	passing := shop{lacksMR: true, xrStatus: refusal(`Refused 1 resource for now, so nothing was applied. "vpc": it was queued.`)}
	for name, tc := range map[string]struct {
		// states follow each other at every poll, and the last stays.
		states []shop
		took   time.Duration
		want   error
	}{
		"done":                    {[]shop{{lacksMR: true}, passing, passing, passing, passing, {annotations: heldForNow}, {}}, 7 * pollEvery, nil},
		"a person":                {[]shop{{annotations: heldForNow}, {annotations: heldForGood}}, 2*pollEvery + settleTime, command.ErrAtRisk},
		"accepted a moment ago":   {[]shop{{annotations: heldForGood}, {}}, 2 * pollEvery, nil},
		"nobody applies anything": {nil, time.Minute, command.ErrAtRisk},
	} {
		t.Run(name, func(t *testing.T) {
			c, flags := afterALoss(t)
			var progress strings.Builder
			sleep := c.Sleep
			c.Progress, c.Sleep, flags.Wait = &progress, func(d time.Duration) {
				if sleep(d); len(tc.states) > 0 {
					c.set(t, tc.states[0].String()+installedAsProd)
					tc.states = tc.states[1:]
				}
			}, true
			if out, err := c.audit(t, flags); !errors.Is(err, tc.want) || c.clock.Sub(c.began) != tc.took {
				t.Errorf("got %v after %s, want %v after %s:\n%s", err, c.clock.Sub(c.began), tc.want, tc.took, out)
			}
			wantTexts(t, progress.String(), "[--------------------] 0 of 1 restored")
		})
	}
}

func TestAResourceInTheWrongHandsIsNotRestored(t *testing.T) {
	same := shop{}.String()
	_, mr, _ := strings.Cut(strings.TrimPrefix(same, "\n---"), "---")
	for want, now := range map[string]string{
		`Another XR has it now: "xshop.example.org:thief"`: strings.NewReplacer("name: shop,", "name: thief,", ":shop", ":thief").Replace(same),
		"Two MRs have this resource":                       same + "---" + strings.Replace(mr, "shop-vpc", "second", 1),
		"or this XR's key":                                 same + "---" + strings.NewReplacer("shop-vpc", "second", "vpc-1", "vpc-2").Replace(mr),
		"another account or region":                        strings.Replace(same, "111122223333", "444455556666", 1),
	} {
		c, flags := afterALoss(t)
		c.set(t, now+installedAsProd)
		out, err := c.audit(t, flags)
		if wantTexts(t, out, want, " you "); !errors.Is(err, command.ErrAtRisk) {
			t.Errorf("%s: got %v", want, err)
		}
	}
}

func TestAnAdvisedCommandGoesToTheClusterThatWasRead(t *testing.T) {
	c, flags := afterALoss(t)
	c.flags.Context = "test"
	c.set(t, shop{externalName: "vpc-2"}.String()+installedAsProd)
	out, _ := c.audit(t, flags)
	wantTexts(t, out, "run: kubectl --kubeconfig="+c.flags.Kubeconfig+" --context=test annotate vpc.")
}

func TestNoCommandIsAdvisedForANameThatCannotBeShown(t *testing.T) {
	c := newControlPlane(t, example, shop{externalName: `"a\t';echo run #"`}.String()+installedAsProd)
	kept, _ := c.audit(t, Flags{Output: "json"})
	c.set(t, shop{}.String()+installedAsProd)
	out, _ := c.audit(t, Flags{Against: new(writeFile(t, kept))})
	if wantTexts(t, out, "No command can be shown"); strings.Contains(out, "kubectl") {
		t.Errorf("got:\n%s", out)
	}
}
