package audit

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"function-aws-importer/function/command"
)

const (
	bareXR = `{"apiVersion": "example.org/v1", "kind": "XApp", "metadata": {"name": "app%[1]d", "uid": "uid-%[1]d"},
		"spec": {"compositionRef": {"name": "app"}}}`
	bareMR = `{"apiVersion": "ec2.aws.upbound.io/v1beta1", "kind": %[2]q, "spec": {"forProvider": {"region": "eu-west-1"}},
		"metadata": {"name": "mr-%[3]d", "annotations": {"crossplane.io/external-name": "id-%[3]d"},
		"ownerReferences": [{"kind": "XApp", "name": "app%[1]d", "uid": "uid-%[1]d", "controller": true}]}}`
)

func TestTheTableOfTenThousandMRsFitsOnAScreen(t *testing.T) {
	var in strings.Builder
	for xr := range 2000 {
		fmt.Fprintf(&in, bareXR, xr)
		for i := range 5 {
			fmt.Fprintf(&in, bareMR, xr, []string{"VPC", "SecurityGroupRule"}[xr%2], 5*xr+i)
		}
	}
	for _, flags := range []Flags{{}, {Forecast: true}} {
		out, err := runAudit(t, example, flags, in.String())
		lines := strings.Count(out, "\n")
		if !errors.Is(err, command.ErrAtRisk) || !strings.Contains(out, " of 10000 safe") || lines > 50 {
			t.Errorf("got %v and %d lines:\n%.5000s", err, lines, out)
		}
	}
}

func TestAnXRThatHasComposedNothingIsNoGreenLight(t *testing.T) {
	for _, flags := range []Flags{{}, {Forecast: true}} {
		if out, err := runAudit(t, example, flags, fmt.Sprintf(bareXR, 1)); !errors.Is(err, errNoMRs) {
			t.Errorf("got %v and:\n%s", err, out)
		}
	}
}
