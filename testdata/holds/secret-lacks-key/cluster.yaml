- apiVersion: v1
  kind: Secret
  metadata:
    namespace: team-a
    name: db
  data:
    user: YWRtaW4=
