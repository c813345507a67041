# Generated from package/chart by 'make generate'.
# Each Job prints the audit's report to its log, and fails if something is at risk or the audit can't run.
# Keep the reports outside the cluster, for 'audit --against' after a loss. The audit takes its settings from the installed function.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: aws-importer-audit
  namespace: "crossplane-system"
  annotations:
    eks.amazonaws.com/role-arn: "arn:aws:iam::111122223333:role/function-aws-importer"
---
# Crossplane keeps this read-only role up to date with every XRD and provider. It has no access to Secrets.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: aws-importer-audit-view
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: crossplane-view}
subjects:
- {kind: ServiceAccount, name: aws-importer-audit, namespace: "crossplane-system"}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: aws-importer-audit
  namespace: "crossplane-system"
spec:
  schedule: "17 3 * * *"
  # During a restore, a report of half a cluster must not become the newest one.
  suspend: false
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 0
      activeDeadlineSeconds: 3600
      template:
        spec:
          serviceAccountName: aws-importer-audit
          restartPolicy: Never
          securityContext:
            runAsNonRoot: true
            runAsUser: 65532
            runAsGroup: 65532
            seccompProfile: {type: RuntimeDefault}
          containers:
          - name: audit
            image: "registry.example.org/function-aws-importer:dev"
            imagePullPolicy: Always
            args: [audit, --output=json]
            env:
            # The region picks the partition, and records are sought there too, so keep it when you rebuild.
            - {name: AWS_REGION, value: "eu-west-1"}
            # A broken setup must fail, not fall back on the node's role.
            - {name: AWS_EC2_METADATA_DISABLED, value: "true"}
            resources:
              limits:
                memory: 1Gi
              requests:
                cpu: 100m
                memory: 128Mi
            securityContext:
              allowPrivilegeEscalation: false
              readOnlyRootFilesystem: true
              runAsNonRoot: true
              capabilities: {drop: [ALL]}
