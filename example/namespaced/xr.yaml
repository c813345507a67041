apiVersion: example.org/v1
kind: Database
metadata:
  name: db
  namespace: team-a
