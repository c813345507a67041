{{- if has .Values.scope .Values.otherScopes }}
{{- fail "otherScopes has this cluster's own scope. List only the others, so that a mistyped scope is caught." }}
{{- end }}
{{- range .Values.args }}
{{- if regexMatch "^--(scope|other-scopes|former-scope|on-not-found|lookup-role|allow-overrides)(=|$)" . }}
{{- fail (printf "The flag %s would override one of the chart's values. Remove it from args, and set that value." .) }}
{{- end }}
{{- end }}
{{- if and .Values.roleARN .Values.credentialsSecret }}
{{- fail "The keys in credentialsSecret would hide the role in roleARN. Set only one of the two." }}
{{- end -}}
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: function-aws-importer
spec:
  serviceAccountTemplate:
    metadata:
      # Crossplane's default name changes with each revision, and AWS trusts the name.
      name: function-aws-importer
      {{- with .Values.roleARN }}
      {{- include "roleAnnotation" . | nindent 6 }}
      {{- end }}
  deploymentTemplate:
    spec:
      selector: {}
      template:
        spec:
          # Running calls may take --timeout to finish.
          terminationGracePeriodSeconds: 70
          {{- include "podSecurity" . | nindent 10 }}
          {{- with include "scheduling" . | trim }}{{ nindent 10 . }}{{ end }}
          containers:
          - name: package-runtime
            {{- with .Values.args }}
            args: {{ toJson . }}
            {{- end }}
            {{- include "awsEnv" . | nindent 12 }}
            # The scope is this cluster's name, such as prod-eu. Keep it when you rebuild the cluster, and give every
            # other cluster another: two clusters with one scope take each other's resources.
            - {name: IMPORTER_SCOPE, value: {{ quote .Values.scope }}}
            # A restore sets these two to Fail and "true".
            - {name: IMPORTER_ON_NOT_FOUND, value: {{ .Values.restore | default false | ternary "Fail" "Create" }}}
            - {name: IMPORTER_ALLOW_OVERRIDES, value: {{ or .Values.restore .Values.allowOverrides | default false | quote }}}
            {{- with .Values.otherScopes }}
            - {name: IMPORTER_OTHER_SCOPES, value: {{ join "," . | quote }}}
            {{- end }}
            {{- with .Values.formerScope }}
            - {name: IMPORTER_FORMER_SCOPE, value: {{ quote . }}}
            {{- end }}
            {{- with .Values.lookupRole }}
            - {name: IMPORTER_LOOKUP_ROLE, value: {{ quote . }}}
            {{- end }}
            {{- with include "furtherEnv" . | trim }}
            {{- nindent 12 . }}
            {{- end }}
            # The function keeps its requests within 70% of the memory limit.
            resources: {{- toYaml .Values.resources | nindent 14 }}
            readinessProbe:
              httpGet: {path: /healthz, port: 8080}
            {{- include "containerSecurity" . | nindent 12 }}
