# Keeps a daily audit report in S3, for 'audit --against' after a loss. A failed Job means that no report was kept.
# The drill validates these objects, and runs the "get" and "audit" scripts, the first with this RBAC.
# The pod has never run: neither its images nor the upload are tested.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: aws-importer-audit
  namespace: crossplane-system
  annotations:
    # The role has install/iam/policy.json, and s3:PutObject on the bucket.
    # The roles of accounts or lookupRole must trust it, and it must be allowed to assume them.
    eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/aws-importer-audit
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: aws-importer-audit
rules:
- apiGroups: [apiextensions.crossplane.io]
  resources: [compositions]
  verbs: [list]
- apiGroups: [aws.upbound.io]
  resources: [providerconfigs]
  verbs: [list]
# RBAC has no categories, so name the group of every XRD and MR, of any provider. The Job fails if one is left out:
#   kubectl api-resources --categories=managed; kubectl api-resources --categories=composite
- apiGroups:
  - example.org
  - ec2.aws.upbound.io
  - ec2.aws.m.upbound.io
  - iam.aws.upbound.io
  - iam.aws.m.upbound.io
  - route53.aws.upbound.io
  - route53.aws.m.upbound.io
  - ssm.aws.upbound.io
  - ssm.aws.m.upbound.io
  resources: ["*"]
  verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: aws-importer-audit
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: aws-importer-audit}
subjects:
- {kind: ServiceAccount, name: aws-importer-audit, namespace: crossplane-system}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: aws-importer-audit
  namespace: crossplane-system
spec:
  schedule: "17 3 * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      activeDeadlineSeconds: 3600
      template:
        spec:
          serviceAccountName: aws-importer-audit
          restartPolicy: Never
          securityContext:
            runAsNonRoot: true
            runAsUser: 65532
            runAsGroup: 65532
            fsGroup: 65532
            seccompProfile: {type: RuntimeDefault}
          volumes:
          - {name: shared, emptyDir: {}}
          initContainers:
          # The next two images have no shell to redirect their output, so they borrow a static one.
          - name: shell
            image: busybox:1.37.0-musl
            command: [cp, /bin/busybox, /shared/sh]
            volumeMounts: &mounts
            - {name: shared, mountPath: /shared}
            securityContext: &restricted
              allowPrivilegeEscalation: false
              readOnlyRootFilesystem: true
              capabilities: {drop: [ALL]}
          - name: get
            # Use your cluster's version.
            image: registry.k8s.io/kubectl:v1.34.1
            workingDir: /shared
            command: [/shared/sh, -c]
            args:
            - kubectl get managed,composite,compositions,providerconfigs.aws.upbound.io -A -o yaml > cluster.yaml
            env:
            - {name: HOME, value: /shared}
            volumeMounts: *mounts
            securityContext: *restricted
          - name: audit
            # The function's own package.
            image: registry.example.org/function-aws-importer:dev
            workingDir: /shared
            command: [/shared/sh, -c]
            # Exit code 1 means that something is at risk, and that report must be kept too.
            args:
            - /function-aws-importer audit -o json cluster.yaml > report.json || [ $? -eq 1 ]
            env:
            # As the function has them.
            - {name: IMPORTER_SCOPE, value: "<this control plane's name>"}
            - {name: AWS_REGION, value: eu-west-1}
            - {name: AWS_EC2_METADATA_DISABLED, value: "true"}
            volumeMounts: *mounts
            securityContext: *restricted
          containers:
          - name: upload
            image: public.ecr.aws/aws-cli/aws-cli:latest
            workingDir: /shared
            command: [sh, -c]
            # Each report has a name of its own, so that a half-restored cluster can't overwrite the last good one.
            args:
            - aws s3 cp report.json "s3://example-audit-reports/prod-eu/`date -u +%Y-%m-%dT%H%M%SZ`.json"
            env:
            - {name: HOME, value: /shared}
            - {name: AWS_REGION, value: eu-west-1}
            - {name: AWS_EC2_METADATA_DISABLED, value: "true"}
            volumeMounts: *mounts
            securityContext: *restricted
