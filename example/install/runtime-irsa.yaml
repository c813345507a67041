# Generated from package/chart by 'make generate'.
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: function-aws-importer
spec:
  serviceAccountTemplate:
    metadata:
      # Crossplane's default name changes with each revision, and AWS trusts the name.
      name: function-aws-importer
      annotations:
        eks.amazonaws.com/role-arn: "arn:aws:iam::111122223333:role/function-aws-importer"
  deploymentTemplate:
    spec:
      selector: {}
      template:
        spec:
          # Running calls may take --timeout to finish.
          terminationGracePeriodSeconds: 70
          securityContext:
            runAsNonRoot: true
            runAsUser: 65532
            runAsGroup: 65532
            seccompProfile: {type: RuntimeDefault}
          containers:
          - name: package-runtime
            env:
            # The region picks the partition, and records are sought there too, so keep it when you rebuild.
            - {name: AWS_REGION, value: "eu-west-1"}
            # A broken setup must fail, not fall back on the node's role.
            - {name: AWS_EC2_METADATA_DISABLED, value: "true"}
            # The scope is this cluster's name, such as prod-eu. Keep it when you rebuild the cluster, and give every
            # other cluster another: two clusters with one scope take each other's resources.
            - {name: IMPORTER_SCOPE, value: "<this control plane's name>"}
            # A restore sets these two to Fail and "true".
            - {name: IMPORTER_ON_NOT_FOUND, value: Create}
            - {name: IMPORTER_ALLOW_OVERRIDES, value: "false"}
            # The function keeps its requests within 70% of the memory limit.
            resources:
              limits:
                memory: 1Gi
              requests:
                cpu: 100m
                memory: 128Mi
            readinessProbe:
              httpGet: {path: /healthz, port: 8080}
            securityContext:
              allowPrivilegeEscalation: false
              readOnlyRootFilesystem: true
              runAsNonRoot: true
              capabilities: {drop: [ALL]}
