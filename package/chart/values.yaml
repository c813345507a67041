# These three have no default, and the install is refused without them.
#
# The scope is this cluster's name. Keep it when you rebuild the cluster, and give every other cluster another:
# two clusters with one scope take each other's resources.
# scope: prod-eu
#
# The region picks AWS's partition, and records are sought there too, so keep it when you rebuild.
# region: eu-west-1
#
# package: registry.example.org/function-aws-importer:dev

# Set this while you restore a lost cluster. The function then creates nothing that it can't find, operators may steer
# an XR with the annotations import, create and formerly, and the audit's CronJob pauses.
restore: false

# With a role, the pods use IRSA. With none they use EKS Pod Identity, which needs nothing in the cluster.
roleARN: ""
# Outside EKS, name a Secret in Crossplane's namespace that has the keys AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.
credentialsSecret: ""

# These are defaults for the fields of the step's Input with the same names.
otherScopes: []
formerScope: ""
lookupRole: ""
allowOverrides: false
# Any further variables for the function, such as {IMPORTER_CARRIER: SSMParameter}.
env: {}
# Any further flags, such as [--rate=5].
args: []

# The default is the release's namespace.
crossplaneNamespace: ""
nodeSelector: {}
tolerations: []
# The default is Always for the tag dev, which moves, and IfNotPresent for any other.
packagePullPolicy: ""
# The names of Secrets in Crossplane's namespace.
packagePullSecrets: []
# The function keeps its requests within 70% of the memory limit.
resources:
  requests: {cpu: 100m, memory: 128Mi}
  limits: {memory: 1Gi}

policies:
  # The guards keep an imported external name when the step is removed, and see to it that an MR which is deleted
  # during a reconcile comes back through a hold.
  guards: true
  # Only operators may write the annotations import, create and formerly. With this off, and allowOverrides too,
  # administrators may write them as well, and anybody may write create except during a restore.
  overrides: false
  # The operators are the members of these groups. Leave out any account that applies what tenants write,
  # such as a shared Argo CD or Flux.
  operatorGroups: [aws-importer-operators]
  # Every Composition that is a pipeline gets the step at its next write. This needs MutatingAdmissionPolicies.
  appendStep: false
  # Deleting an MR is denied if that would destroy a database, a bucket, a key or other data.
  denyDataLoss: false

# The first two need the Prometheus Operator. The dashboard is a ConfigMap for Grafana's sidecar.
monitoring:
  podMonitor: false
  alerts: false
  dashboard: false
  # The labels by which your Prometheus selects PodMonitors and PrometheusRules.
  labels: {}

# A CronJob that prints the audit's report to its log. A Job fails if something is at risk.
audit:
  enabled: false
  schedule: "17 3 * * *"
