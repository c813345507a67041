# Each stage waits for an ARN from the one before, so a rebuild's first reconcile desires only the roles.
# AWS doesn't list roles by their tags, and their records are on the cluster, which is not desired yet.
# They are found all the same: the function lists what the XR owns in the regions that its spec names.
# Until the cluster is desired, the condition can't know of it, and says NoCarrier.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: eks
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: XCluster}
  mode: Pipeline
  pipeline:
  - step: resources
    functionRef: {name: function-go-templating}
    input:
      apiVersion: gotemplating.fn.crossplane.io/v1beta1
      kind: GoTemplate
      source: Inline
      inline:
        template: |
          {{- $spec := .observed.composite.resource.spec }}
          {{- $observed := .observed.resources | default dict }}
          {{- $clusterRoleARN := dig "cluster-role" "resource" "status" "atProvider" "arn" "" $observed }}
          {{- $nodeRoleARN := dig "node-role" "resource" "status" "atProvider" "arn" "" $observed }}
          {{- $clusterARN := dig "cluster" "resource" "status" "atProvider" "arn" "" $observed }}

          {{- /* Stage 1: the roles. Attaching a policy again does no harm, so attachments need no import. */}}
          {{- $services := dict "cluster-role" "eks" "node-role" "ec2" }}
          {{- $policies := dict
                "cluster-role" (list "AmazonEKSClusterPolicy")
                "node-role" (list "AmazonEKSWorkerNodePolicy" "AmazonEKS_CNI_Policy" "AmazonEC2ContainerRegistryPullOnly") }}
          {{- range $role, $service := $services }}
          ---
          apiVersion: iam.aws.upbound.io/v1beta1
          kind: Role
          metadata:
            annotations:
              {{ setResourceNameAnnotation $role }}
            labels: {role: {{ $role }}}
          spec:
            forProvider:
              assumeRolePolicy: |
                {
                  "Version": "2012-10-17",
                  "Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "{{ $service }}.amazonaws.com"}}]
                }
          {{- range $policy := get $policies $role }}
          ---
          apiVersion: iam.aws.upbound.io/v1beta1
          kind: RolePolicyAttachment
          metadata:
            annotations:
              {{ setResourceNameAnnotation $policy }}
          spec:
            forProvider:
              policyArn: arn:aws:iam::aws:policy/{{ $policy }}
              roleSelector: {matchControllerRef: true, matchLabels: {role: {{ $role }}}}
          {{- end }}
          {{- end }}

          {{- /* Stage 2: the cluster. A stage that exists stays desired, or Crossplane would delete it. */}}
          {{- if or $clusterRoleARN (hasKey $observed "cluster") }}
          ---
          apiVersion: eks.aws.upbound.io/v1beta2
          kind: Cluster
          metadata:
            annotations:
              {{ setResourceNameAnnotation "cluster" }}
          spec:
            forProvider:
              region: {{ $spec.region }}
              # The default. AWS doesn't return it, so without this an imported cluster stays unsynced.
              bootstrapSelfManagedAddons: true
              roleArnSelector: {matchControllerRef: true, matchLabels: {role: cluster-role}}
              vpcConfig:
                subnetIds: {{ toJson $spec.subnetIds }}
          {{- end }}

          {{- /* Stage 3: the nodes. */}}
          {{- if or (and $nodeRoleARN $clusterARN) (hasKey $observed "nodes") }}
          ---
          apiVersion: eks.aws.upbound.io/v1beta2
          kind: NodeGroup
          metadata:
            annotations:
              {{ setResourceNameAnnotation "nodes" }}
          spec:
            forProvider:
              region: {{ $spec.region }}
              clusterNameSelector: {matchControllerRef: true}
              nodeRoleArnSelector: {matchControllerRef: true, matchLabels: {role: node-role}}
              subnetIds: {{ toJson $spec.subnetIds }}
              scalingConfig: {minSize: 1, desiredSize: {{ $spec.nodes }}, maxSize: {{ $spec.nodes }}}
          {{- end }}
  - step: import
    functionRef: {name: function-aws-importer}
    input:
      apiVersion: aws-importer.fn.wellhub.cloud/v1beta1
      kind: Input
      scope: prod-eu  # In a real cluster, use IMPORTER_SCOPE: two clusters must not share one.
