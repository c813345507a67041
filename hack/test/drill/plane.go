package main

import (
	"context"
	_ "embed"
	"fmt"
	"net"
	"os"
	"path/filepath"

	"function-aws-importer/hack/internal/local"
)

var (
	//go:embed manifests/platform.yaml
	platformManifests string
	//go:embed manifests/platform-v2.yaml
	platformV2Manifests string
)

const kubeconfigTemplate = `
apiVersion: v1
kind: Config
clusters: [{name: drill, cluster: {server: "https://%s", certificate-authority: %q}}]
users: [{name: drill, user: {token: %s}}]
contexts: [{name: drill, context: {cluster: drill, user: drill}}]
current-context: drill
`

// users are token, name, uid and groups. The drill is an operator; Crossplane is not, as in a real cluster.
const users = `drill,drill,drill,"system:masters,` + operators + `"
crossplane,system:serviceaccount:crossplane-system:crossplane,crossplane,system:masters
`

// startPlane starts a control plane with an empty etcd.
func (d *drill) startPlane(ctx context.Context) {
	var err error
	d.plane, err = os.MkdirTemp(d.dir, "plane")
	check(err)
	d.startKubernetes(ctx)
	d.hasChart = false
	d.applyPolicies(ctx)
	d.installProviderCRDs(ctx)
	d.installCrossplane(ctx)

	d.apply(ctx, platformManifests)
	if !d.isV1() {
		d.apply(ctx, platformV2Manifests)
	}
	d.awaitServed(ctx, d.served(xrKinds))
	// It looks for new kinds only now and then, so it starts last.
	d.start("garbage-collector", "", nil, "kube-controller-manager",
		"--kubeconfig="+d.kubeconfig("drill"), "--controllers=garbage-collector-controller,clusterrole-aggregation-controller",
		"--leader-elect=false", "--secure-port=0", "--kube-api-qps=500", "--kube-api-burst=500")
	d.provider = startProvider(d.life, d.kube, d.cloud, d.witness, d.served(managedKinds))
}

func (d *drill) stopPlane() {
	if d.provider != nil {
		d.provider.stop()
	}
	d.kill("garbage-collector", "crossplane", "crossplane-init", "kube-apiserver", "etcd")
}

func (d *drill) kubeconfig(user string) string { return filepath.Join(d.plane, user+".kubeconfig") }

func portOf(address string) string {
	_, port, _ := net.SplitHostPort(address)
	return port
}

func (d *drill) startKubernetes(ctx context.Context) {
	etcd, peer, api := local.FreeAddress(), "http://"+local.FreeAddress(), local.FreeAddress()
	cert, key, tokens := filepath.Join(d.dir, "tls.crt"), filepath.Join(d.dir, "tls.key"), filepath.Join(d.plane, "tokens.csv")
	check(os.WriteFile(tokens, []byte(users), 0o600))
	for _, user := range []string{"drill", "crossplane"} {
		config := fmt.Appendf(nil, kubeconfigTemplate, api, filepath.Join(d.dir, "ca.crt"), user)
		check(os.WriteFile(d.kubeconfig(user), config, 0o600))
	}

	d.start("etcd", etcd, nil, "etcd", "--data-dir="+filepath.Join(d.plane, "etcd"),
		"--listen-client-urls=http://"+etcd, "--advertise-client-urls=http://"+etcd,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=default="+peer)
	d.start("kube-apiserver", api, nil, "kube-apiserver", "--etcd-servers=http://"+etcd,
		"--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--secure-port="+portOf(api),
		"--endpoint-reconciler-type=none", "--service-cluster-ip-range=10.0.0.0/24",
		"--tls-cert-file="+cert, "--tls-private-key-file="+key, "--token-auth-file="+tokens,
		"--service-account-key-file="+key, "--service-account-signing-key-file="+key,
		"--service-account-issuer=https://127.0.0.1", "--disable-admission-plugins=ServiceAccount", "--authorization-mode=RBAC",
		"--feature-gates=MutatingAdmissionPolicy=true", "--runtime-config=admissionregistration.k8s.io/v1beta1=true")
	d.kube = connect(d.kubeconfig("drill"))
	system := "{name: crossplane-system, labels: {pod-security.kubernetes.io/enforce: restricted}}"
	d.apply(ctx, "{apiVersion: v1, kind: Namespace, metadata: "+system+"}")
}
