{{- if .Values.policies.denyDataLoss -}}
# The function can bring back only what still exists. This refuses to delete an MR of a kind that holds data, if its policies
# would delete the AWS resource with it. It stops people, Compositions and the garbage collector alike.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: aws-importer-deny-data-loss
spec:
  failurePolicy: Fail
  matchConstraints:
    # A rule can't name part of a group, so the first condition does.
    resourceRules:
    - apiGroups: ["*"]
      apiVersions: ["*"]
      resources: ["*"]
      operations: [DELETE]
  matchConditions:
  - name: is-an-aws-mr
    expression: {{ include "isAnAWSMR" . }}
  - name: holds-data
    expression: >-
      request.kind.kind.lowerAscii() + '.' + request.resource.group.split('.')[0] in
      {{ .Files.Get "files/holds-data.yaml" | fromYamlArray | toJson }}
  variables:
  - name: policies
    expression: oldObject.spec.?managementPolicies.orValue(['*'])
  - name: deletesResource
    expression: >-
      'Delete' in variables.policies ||
      '*' in variables.policies && oldObject.spec.?deletionPolicy.orValue('Delete') != 'Orphan'
  validations:
  - expression: >-
      !variables.deletesResource ||
      oldObject.metadata.?annotations[?'aws-importer.fn.wellhub.cloud/allow-data-loss'].orValue('') == 'true'
    message: >-
      Deleting this MR would destroy its AWS resource and the data in it. To keep the resource, set the MR's managementPolicies
      to [Observe, Create, Update, LateInitialize]. To destroy it, annotate the MR with aws-importer.fn.wellhub.cloud/allow-data-loss=true.
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: aws-importer-deny-data-loss
spec:
  policyName: aws-importer-deny-data-loss
  validationActions: [Deny]
{{- end }}
