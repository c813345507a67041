package function

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/tagging"
)

const (
	baseCredential = "aws-creds"
	credentialKey  = "credentials"
)

// accounts work out, for one request, who should look for each resource.
type accounts struct {
	*job
	keys map[string]tagging.Keys
	// wanted are the ProviderConfigs to ask for; waiting means that some have not come yet.
	wanted  map[string]*fnv1.ResourceSelector
	waiting bool
}

func newAccounts(j *job) *accounts {
	return &accounts{job: j, keys: map[string]tagging.Keys{}, wanted: map[string]*fnv1.ResourceSelector{}}
}

func (a *accounts) identityFor(r *resource) (tagging.Identity, *problem) {
	id, byLookupRole, p := a.fromRequest(r)
	if byLookupRole && p == nil {
		id.Roles, p = a.lookupRoleFor(r)
	}
	return id, p
}

// fromRequest goes as far as it can without a ProviderConfig.
func (a *accounts) fromRequest(r *resource) (id tagging.Identity, byLookupRole bool, p *problem) {
	i := slices.IndexFunc(a.in.Accounts, func(entry v1beta1.Account) bool { return entry.ProviderConfig == r.providerConfig() })
	credential := ""
	switch {
	case i >= 0:
		credential = a.in.Accounts[i].Credentials
		for _, role := range a.in.Accounts[i].AssumeRoleChain {
			id.Roles = append(id.Roles, tagging.Role{ARN: role.RoleARN, ExternalID: role.ExternalID})
		}
	case a.in.LookupRole != "":
		byLookupRole = true
	case len(a.in.Accounts) > 0:
		return id, false, noAccount(r.providerConfig())
	}
	id.Keys, p = a.stepCredential(credential)
	return id, byLookupRole, p
}

// stepCredential returns no keys, meaning the SDK's default chain, only if none are named or given.
func (a *accounts) stepCredential(name string) (tagging.Keys, *problem) {
	secret, given := a.req.GetCredentials()[cmp.Or(name, baseCredential)]
	if !given && name == "" {
		return tagging.Keys{}, nil
	}
	name = cmp.Or(name, baseCredential)
	if keys, ok := a.keys[name]; ok {
		return keys, nil
	}
	file, hasKey := secret.GetCredentialData().GetData()[credentialKey]
	switch {
	case !given:
		return tagging.Keys{}, badCredential(name, "is not given. Add it under the pipeline step's credentials")
	case !hasKey:
		return tagging.Keys{}, badCredential(name, "has no key named credentials. Put the provider's INI file under that key of the Secret")
	}
	keys, err := tagging.ParseKeys(file)
	if err != nil {
		return keys, badCredential(name, err.Error())
	}
	a.keys[name] = keys
	return keys, nil
}

// lookupRoleFor takes only the account from the ProviderConfig: tenants may
// write one, so its own role, Secret and endpoint are never used.
func (a *accounts) lookupRoleFor(r *resource) ([]tagging.Role, *problem) {
	config := a.findProviderConfig(r)
	if config == nil {
		return nil, noProviderConfig(r.providerConfigKey())
	}
	credentials := config.at("spec", "credentials")
	providerRole := cmp.Or(credentials.at("webIdentity").text("roleARN"), credentials.at("upbound", "webIdentity").text("roleARN"))
	chain := config.at("spec").list("assumeRoleChain")
	if len(chain) > 0 {
		providerRole = objectOf(chain[len(chain)-1]).text("roleARN")
	} else if providerRole == "" {
		return nil, nil
	}
	role, err := arn.Parse(strings.TrimSpace(providerRole))
	if err != nil || len(role.AccountID) != 12 || strings.Trim(role.AccountID, "0123456789") != "" || len(role.Partition) > 20 {
		return nil, badProviderConfig(r.providerConfigKey())
	}
	return []tagging.Role{{ARN: fmt.Sprintf("arn:%s:iam::%s:role/%s", role.Partition, role.AccountID, a.in.LookupRole)}}, nil
}

func (a *accounts) findProviderConfig(r *resource) object {
	selector := r.providerConfigSelector()
	for _, sibling := range a.req.GetDesired().GetResources() {
		config := object(sibling.GetResource().GetFields())
		meta := config.at("metadata")
		if config.text("kind") == selector.GetKind() && strings.HasPrefix(selector.GetApiVersion(), groupOf(config)+"/") && meta.text("name") == selector.GetMatchName() &&
			(selector.Namespace == nil || cmp.Or(a.xr.namespace, meta.text("namespace")) == selector.GetNamespace()) {
			return config
		}
	}
	key := r.providerConfigKey()
	a.wanted[key] = selector
	sent, answered := a.req.GetRequiredResources()[key]
	if !answered {
		sent, answered = a.req.GetExtraResources()[key] //nolint:staticcheck // Crossplane 1.x has only this field.
	}
	a.waiting = a.waiting || !answered
	if len(sent.GetItems()) == 0 {
		return nil
	}
	return sent.GetItems()[0].GetResource().GetFields()
}

// providerConfigSelector applies the defaults that the API server would.
func (r *resource) providerConfigSelector() *fnv1.ResourceSelector {
	s := &fnv1.ResourceSelector{ApiVersion: "aws.upbound.io/v1beta1", Kind: "ProviderConfig", Match: &fnv1.ResourceSelector_MatchName{MatchName: r.providerConfig()}}
	if !r.kind.Namespaced {
		return s
	}
	s.ApiVersion = "aws.m.upbound.io/v1beta1"
	if r.providerConfigRef().text("kind") == s.GetKind() {
		s.Namespace = &r.namespace
	} else {
		s.Kind = "ClusterProviderConfig"
	}
	return s
}

// providerConfigKey names the ProviderConfig as kubectl would.
func (r *resource) providerConfigKey() string {
	s := r.providerConfigSelector()
	group, _, _ := strings.Cut(s.GetApiVersion(), "/")
	return objectKey(strings.ToLower(s.GetKind())+"."+group, s.GetNamespace(), s.GetMatchName())
}

func objectKey(groupKind, namespace, name string) string {
	if namespace == "" {
		return groupKind + "/" + name
	}
	return groupKind + "/" + namespace + "/" + name
}

func requirements(req *fnv1.RunFunctionRequest, configs map[string]*fnv1.ResourceSelector) *fnv1.Requirements {
	if len(configs) == 0 {
		return nil
	}
	if slices.Contains(req.GetMeta().GetCapabilities(), fnv1.Capability_CAPABILITY_REQUIRED_RESOURCES) {
		return &fnv1.Requirements{Resources: configs}
	}
	return &fnv1.Requirements{Resources: configs, ExtraResources: configs} //nolint:staticcheck // Before 2.2, Crossplane doesn't say which it reads.
}
