# Generated from package/chart by 'make generate'.
# With allowOverrides, whoever can write an XR's import, create or formerly annotation can take over any resource of its
# kinds. This keeps them to operators, who are named under "variables". Needs Kubernetes 1.30.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: aws-importer-overrides
spec:
  failurePolicy: Fail
  matchConstraints:
    # Every kind, so that a new XRD is covered from its first minute.
    resourceRules:
    - apiGroups: ["*"]
      apiVersions: ["*"]
      resources: ["*"]
      operations: [CREATE, UPDATE]
  matchConditions:
  - name: may-be-an-xr
    expression: request.resource.group.contains('.') && !request.resource.group.endsWith('.k8s.io')
  variables:
  # Leave out any account that applies what tenants write, such as a shared Argo CD or Flux.
  - name: operators
    expression: "[\"aws-importer-operators\"]"
  # Crossplane copies a claim's annotations to its XR.
  - name: crossplane
    expression: "'system:serviceaccount:crossplane-system:crossplane'"
  # Removing one counts too: that could turn an import into a duplicate.
  - name: changed
    expression: >-
      ['import', 'create', 'formerly'].map(name, 'aws-importer.fn.wellhub.cloud/' + name).filter(key,
        object.?metadata.?annotations[?key].orValue('') !=
        (oldObject == null ? '' : oldObject.?metadata.?annotations[?key].orValue('')))
  validations:
  - expression: >-
      size(variables.changed) == 0 ||
      request.userInfo.?groups.orValue([]).exists(group, group in variables.operators) ||
      request.userInfo.username == variables.crossplane
    messageExpression: >-
      'only the operators (' +
      variables.operators.join(', ') + ') may set, change or remove the annotation ' + variables.changed[0]
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: aws-importer-overrides
spec:
  policyName: aws-importer-overrides
  validationActions: [Deny]
